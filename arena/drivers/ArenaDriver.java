import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.*;

/**
 * Calls a Java solution's method, with a new class loader for each case. sandbox/protocol.py has the descriptors, and
 * model/wire.py the reply. There is no lambda here, since the first one costs a JVM 20 ms.
 *
 * Arguments: stack bytes, most calls, nanoseconds for repeats, file of classes, class, method,
 * the place of the parameter that holds the answer (or -1), the answer's type, parameter types.
 */
public final class ArenaDriver implements Runnable, Thread.UncaughtExceptionHandler {
    private static final String INPUT = "/proc/self/fd/3", ANSWER = "/proc/self/fd/4";
    private static final String GO = "/proc/self/fd/5", DONE = "/proc/self/fd/6";

    private final Map<String, byte[]> classes = new HashMap<>();
    private final String className, methodName, returns;
    private final String[] kinds;
    private final int calls, result;
    private final long patience;
    private final Printed printed = new Printed();
    private volatile Throwable inThread;  // uncaught there, and as fatal as in the method's own thread
    private byte[] reserve;  // given up for room to report in, since statics can keep the heap full

    public static void main(String[] args) throws IOException {
        new Thread(null, new ArenaDriver(args), "main", Long.parseLong(args[0])).start();
    }

    private ArenaDriver(String[] args) throws IOException {
        ByteBuffer packed = read(args[3]);
        while (packed.hasRemaining()) classes.put(ArenaWire.readString(packed), ArenaWire.readBytes(packed));
        calls = Integer.parseInt(args[1]);
        patience = Long.parseLong(args[2]);
        className = args[4];
        methodName = args[5];
        result = Integer.parseInt(args[6]);
        returns = args[7];
        kinds = Arrays.copyOfRange(args, 8, args.length);
        System.setOut(new PrintStream(printed, false, "UTF-8"));
        System.setErr(System.out);
        Thread.setDefaultUncaughtExceptionHandler(this);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (inThread == null) inThread = error;
    }

    private static ByteBuffer read(String path) throws IOException {
        try (FileInputStream file = new FileInputStream(path)) {
            return ByteBuffer.wrap(file.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    @Override
    public void run() {
        try (InputStream go = new FileInputStream(GO); OutputStream done = new FileOutputStream(DONE)) {
            rehearse();
            done.write('+');
            while (go.read() >= 0) {
                printed.count = 0;
                boolean sound = answer();
                System.out.flush();
                done.write(sound ? '+' : '-');
            }
        } catch (Throwable error) {
            error.printStackTrace();
        }
        Runtime.getRuntime().halt(1);
    }

    /** Loads, off the clock, what every case needs of the JDK. None of the solution's code runs. */
    private void rehearse() {
        try {
            find(Class.forName(className, false, new Loader()));
            String.class.getMethod("length").invoke(String.class.getConstructor().newInstance());
        } catch (ReflectiveOperationException | ArenaWire.Refusal again) {
            // The first case meets it too, and says so.
        }
    }

    /** Returns whether this JVM may take another case. */
    private boolean answer() throws IOException {
        long before = used();
        ArenaWire reply = new ArenaWire(ANSWER);
        Throwable error = null;
        try {
            long took = call(reply), until = System.nanoTime() + patience;
            for (int made = 1; made < calls && took < 5 * patience && System.nanoTime() < until; made++) {
                took = Math.min(took, call(null));
            }
            reply.took(took);
        } catch (ArenaWire.Refusal refusal) {
            reply.complain(refusal.status, refusal.getMessage());
        } catch (Throwable thrown) {
            reserve = null;
            error = inThread != null ? inThread : thrown;
            while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
                    && error.getCause() != null) error = error.getCause();
            reply.complain(error instanceof OutOfMemoryError ? 'M' : 'E', describe(error));
        }
        reply.finish(error instanceof OutOfMemoryError ? Long.MAX_VALUE : usedSince(before));
        return !(error instanceof VirtualMachineError);
    }

    /** Returns the nanoseconds spent in the method. Without a reply, the answer is dropped. */
    private long call(ArenaWire reply) throws Exception {
        if (reserve == null) reserve = new byte[1 << 18];
        Class<?> type = Class.forName(className, false, new Loader());
        Method method = find(type);
        Object[] args = arguments(method);
        Object instance = Modifier.isStatic(method.getModifiers()) ? null : create(type);
        long began = System.nanoTime();
        Object returned = method.invoke(instance, args);
        long took = System.nanoTime() - began;
        if (inThread != null) throw new InvocationTargetException(inThread);
        if (reply != null) reply.write(returns, result < 0 ? returned : args[result]);
        return took;
    }

    private Object[] arguments(Method method) throws Exception {
        ByteBuffer input = read(INPUT);
        Type[] types = method.getGenericParameterTypes();
        Object[] args = new Object[kinds.length];
        for (int at = 0; at < args.length; at++) args[at] = ArenaWire.read(kinds[at], types[at], input);
        return args;
    }

    private Object create(Class<?> type) throws ReflectiveOperationException {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (NoSuchMethodException | InstantiationException error) {
            throw new ArenaWire.Refusal('U', className + " has no constructor without parameters");
        }
    }

    /** Of the methods that fit, the one whose parameters fit most exactly; a public one before another. */
    private Method find(Class<?> type) {
        Method best = null;
        int bestScore = 0;
        boolean named = false;
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.getName().equals(methodName) || method.isBridge()) continue;
                named = true;
                int score = score(method);
                if (score > bestScore) {
                    best = method;
                    bestScore = score;
                }
            }
        }
        if (best == null) {
            String reason = named ? "the method has other types" : className + " has no method " + methodName;
            throw new ArenaWire.Refusal('U', reason);
        }
        best.setAccessible(true);
        return best;
    }

    private int score(Method method) {
        Type[] types = method.getGenericParameterTypes();
        if (types.length != kinds.length) return 0;
        if (result < 0 && ArenaWire.fit(returns, method.getGenericReturnType(), true) == 0) return 0;
        int score = Modifier.isPublic(method.getModifiers()) ? 1000 : 1;
        for (int at = 0; at < types.length; at++) {
            int fit = ArenaWire.fit(kinds[at], types[at], false);
            if (fit == 0) return 0;
            score += fit;
        }
        return score;
    }

    private String describe(Throwable error) {
        String text = error.toString();
        text = text.substring(0, Math.min(text.length(), 2000));
        for (StackTraceElement frame : error.getStackTrace()) {
            if (classes.containsKey(frame.getClassName())) return text + " at solution.java:" + frame.getLineNumber();
        }
        return text;
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static long usedSince(long before) {
        long now = used();
        return Math.max(1 << 17, now >= before ? now - before : now);
    }

    /** Its parent is the platform's loader, so the solution cannot see the driver. */
    private final class Loader extends ClassLoader {
        Loader() {
            super(getPlatformClassLoader());
            setDefaultAssertionStatus(true);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) return super.loadClass(name, resolve);
            synchronized (this) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, code, 0, code.length);
            }
        }
    }

    /** Unbuffered, so that a time-out loses nothing; and past what the judge keeps, nearly free. */
    private static final class Printed extends OutputStream {
        private final OutputStream out = new FileOutputStream(FileDescriptor.out);
        long count;

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int size) throws IOException {
            if (count < 1 << 16) out.write(bytes, from, size);
            count += size;
        }
    }
}
