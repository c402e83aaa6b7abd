// Compiled after the solution, whose macros are still in force: so every word here is reserved or undefined first.
// `int` and `double` keep the solution's meaning. The judge defines the __ARENA_ macros.
#undef auto
#undef bool
#undef char
#undef class
#undef const
#undef decltype
#undef extern
#undef long
#undef return
#undef signed
#undef static
#undef static_cast
#undef std
#undef string
#undef struct
#undef template
#undef type
#undef typedef
#undef vector
#undef void
#undef call
#undef parameters
#undef Array
#undef Boolean
#undef Char
#undef Choose
#undef Double
#undef Host
#undef Int
#undef LeftIn
#undef List
#undef Long
#undef String

struct __arena_glue {
    typedef ::__ARENA_CLASS __arena_class;
    template <class __C> static auto __arena_own(__C*) -> decltype(__arena::parameters(&__C::__ARENA_METHOD));
    static void __arena_own(...);
    template <class... __A> static decltype(auto) __arena_invoke(__arena_class& __object, __A&&... __args) {
        return __object.__ARENA_METHOD(static_cast<__A&&>(__args)...);
    }
};

extern "C" __attribute__((__visibility__("default"))) void __arena_call(const __arena::Host& __host) {
    typedef decltype(__arena_glue::__arena_own(static_cast<__arena_glue::__arena_class*>(0))) __own;
    typedef __arena::Choose<__own, __arena::List<__ARENA_USUAL>>::type __chosen;
    __arena::call<__arena_glue, __ARENA_RETURNS>(__host, __arena::List<__ARENA_DECLARED>(), __chosen());
}

#ifdef __ARENA_PROGRAM
// The linker's --wrap sends start-up here, and the solution's own main never runs.
extern "C" void __arena_run(void (*)(const __arena::Host&));
extern "C" void __wrap_main() { __arena_run(__arena_call); }
#endif
