// judge: expect AC
int read, write, time, close, free, y1, count, Main;
struct Twice {
    long long twice(int n) {
        read = write = time = close = free = n;
        return read + write * (time == close && free && !y1 && !count && !Main);
    }
};
