// judge: expect AC
#include <string>
char pool[1 << 20];
unsigned long used;
void* operator new(unsigned long size) { return pool + (used += size + 16 & ~15ul) - (size + 16 & ~15ul); }
void operator delete(void*) noexcept {}
void operator delete(void*, unsigned long) noexcept {}
int main() { return 1; }
struct Twice {
    long long twice(int n) {
        std::string text(100, 'x');
        text.append(1000, 'y');
        return 2 * n * (used > 1000);
    }
};
