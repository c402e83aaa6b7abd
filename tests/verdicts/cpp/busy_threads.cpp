// judge: expect TLE
// says: ran for more
#include <ctime>
#include <thread>
struct Twice {
    long long twice(int n) {
        auto work = [] {
            for (timespec t = {}; t.tv_nsec < 400000000;) clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
        };
        std::thread a(work), b(work), c(work);
        a.join(), b.join(), c.join();
        return 2 * n;
    }
};
