// Compiled before the solution, so that none of its macros can reach this. It includes no header and declares only
// reserved names, so the solution means what it would mean alone. Containers are known by their members.
namespace __arena {

typedef decltype(sizeof 0) Size;

// What runtime.cpp does for us.
struct Host {
    const char* (*take)(Size bytes);
    void (*put)(const void* data, Size bytes);
    void* (*zero_pages)(Size bytes);
    void (*start)();
    void (*stop)();
    void (*too_large)(long double value, int bits);
    void (*cycle)();
};

struct Place {
    void* address;
};

// The declared types, and the wire form of each scalar.
template <class W> struct Scalar {};
typedef Scalar<int> Int;
typedef Scalar<long long> Long;
typedef Scalar<double> Double;
typedef Scalar<bool> Boolean;
typedef Scalar<char> Char;
struct String {};
struct ListNode {};
struct TreeNode {};
template <int Index, class T> struct LeftIn {};  // a void method leaves its answer in that parameter
template <class T> struct Array {};
template <class... T> struct List {};

template <class T> struct Bare { typedef T type; };
template <class T> struct Bare<const T> : Bare<T> {};
template <class T> struct Bare<T&> : Bare<T> {};
template <class T> struct Bare<T&&> : Bare<T> {};
template <class T> constexpr bool whole = T(0.5) == T(0) || T(2) == T(1);

template <class W> W take(const Host& host) {
    W value;
    __builtin_memcpy(&value, host.take(sizeof value), sizeof value);
    return value;
}

template <class W, class T> void read(const Host& host, Scalar<W>, T& value) {
    static_assert(sizeof(T) >= sizeof(W) && (whole<W> || !whole<T>), "a parameter has a type too narrow for the signature");
    value = T(take<W>(host));
}

template <class T> void read(const Host& host, String, T& value) {
    Size size = take<unsigned>(host);
    value.assign(host.take(size), size);
}

constexpr long long NONE = -__LONG_LONG_MAX__ - 1;

template <class N> void read(const Host& host, ListNode, N*& head) {
    N** link = &head;
    for (Size size = take<unsigned>(host); size--; link = &(*link)->next) *link = new N(take<int>(host));
    *link = nullptr;
}

template <class N> void read(const Host& host, TreeNode, N*& root) {
    Size size = take<unsigned>(host), known = 1;
    N*** links = new N**[2 * size + 1]{&(root = nullptr)};
    for (Size at = 0; at < size; ++at) {
        if (long long value = take<long long>(host); value != NONE) {
            N* node = *links[at] = new N(int(value));
            links[known++] = &(node->left = nullptr);
            links[known++] = &(node->right = nullptr);
        }
    }
    delete[] links;
}

template <class E, class T> void read(const Host& host, Array<E>, T& value) {
    Size size = take<unsigned>(host);
    T items(size);
    for (Size at = 0; at < size; ++at) {
        if constexpr (sizeof(typename T::value_type) == 1) {  // vector<bool> gives no reference to an element
            typename T::value_type item;
            read(host, E(), item);
            items[at] = item;
        } else {
            read(host, E(), items[at]);
        }
    }
    value.swap(items);
}

template <class W, class T> void write(const Host& host, Scalar<W>, const T& value) {
    static_assert(whole<T> || !whole<W>, "the method returns a fraction, not a whole number");
    W wire = W(value);
    if constexpr (whole<W> && W(2) != W(1))  // any number will do for a bool
        if (T(wire) != value || (wire < 0) != (value < T(0))) host.too_large((long double)value, 8 * sizeof wire);
    host.put(&wire, sizeof wire);
}

inline void write_text(const Host& host, const char* text, unsigned size) {
    host.put(&size, sizeof size);
    host.put(text, size);
}

inline void write(const Host& host, String, const char* value) { write_text(host, value, __builtin_strlen(value)); }

template <class T, class = typename T::traits_type> void write(const Host& host, String, const T& value) {
    write_text(host, value.data(), value.size());
}

// Both counts find a cycle by Brent's method: each node is compared with the last one at a power of two's depth.
template <class N> void write(const Host& host, ListNode, N* head) {
    unsigned size = 0;
    for (N *node = head, *anchor = nullptr; node; node = node->next) {
        if (node == anchor) host.cycle();
        if (++size; !(size & (size - 1))) anchor = node;
    }
    host.put(&size, sizeof size);
    for (; head; head = head->next) write(host, Int(), head->val);
}

template <class N> Size count(const Host& host, N* node, Size depth, N* anchor) {
    if (!node) return 0;
    if (node == anchor) host.cycle();
    if (!(depth & (depth - 1))) anchor = node;
    return 1 + __arena::count(host, node->left, depth + 1, anchor) + __arena::count(host, node->right, depth + 1, anchor);
}

template <class N> void write(const Host& host, TreeNode, N* root) {
    unsigned size = 2 * __arena::count<N>(host, root, 1, nullptr) + 1, known = 1;
    host.put(&size, sizeof size);
    N** order = new N*[size]{root};
    for (unsigned at = 0; at < size; ++at) {
        write(host, Long(), order[at] ? (long long)order[at]->val : NONE);
        if (order[at]) order[known++] = order[at]->left, order[known++] = order[at]->right;
    }
    delete[] order;
}

template <class E, class T> void write(const Host& host, Array<E>, const T& value) {
    unsigned size = value.size();
    host.put(&size, sizeof size);
    for (const typename T::value_type& item : value) write(host, E(), item);
}

// A method's own parameter types, so that typedefs, references and `#define int long long` all work.
template <class R, class C, class... P> List<P...> parameters(R (C::*)(P...));
template <class R, class C, class... P> List<P...> parameters(R (C::*)(P...) const);
template <class R, class... P> List<P...> parameters(R (*)(P...));

// They serve if there are as many as declared. Else the method is overloaded or has defaults, and gets the usual ones.
template <class Own, class Usual, bool = true> struct Choose { typedef Usual type; };
template <class... P, class... U> struct Choose<List<P...>, List<U...>, sizeof...(P) == sizeof...(U)> {
    typedef List<P...> type;
};

}  // namespace __arena

inline void* operator new(__arena::Size, __arena::Place place) { return place.address; }

namespace __arena {

// Not inlined: the optimiser must not learn that members without an initialiser were never set.
template <class C> __attribute__((noipa)) C* create(const Host& host) {
    return ::new (Place{host.zero_pages(sizeof(C))}) C;
}

template <class Glue, class Returns, class C, class... A> void invoke(const Host& host, Returns, C* object, A&&... args) {
    auto&& answer = Glue::__arena_invoke(*object, static_cast<A&&>(args)...);
    host.stop();
    write(host, Returns(), answer);
}

template <int Index, class A, class... Rest> auto& nth(A& first, Rest&... rest) {
    if constexpr (Index == 0) return first;
    else return __arena::nth<Index - 1>(rest...);
}

template <class Glue, int Index, class T, class C, class... A>
void invoke(const Host& host, LeftIn<Index, T>, C* object, A&&... args) {
    Glue::__arena_invoke(*object, args...);
    host.stop();
    write(host, T(), __arena::nth<Index>(args...));
}

template <class Glue, class Returns, class... A> void call(const Host& host, List<>, List<>, A&&... args) {
    auto* object = create<typename Glue::__arena_class>(host);
    host.start();
    __arena::invoke<Glue>(host, Returns(), object, static_cast<A&&>(args)...);
}

template <class Glue, class Returns, class D, class... Ds, class P, class... Ps, class... A>
void call(const Host& host, List<D, Ds...>, List<P, Ps...>, A&&... args) {
    typename Bare<P>::type value;
    read(host, D(), value);
    __arena::call<Glue, Returns>(host, List<Ds...>(), List<Ps...>(), static_cast<A&&>(args)..., static_cast<P&&>(value));
}

}  // namespace __arena
