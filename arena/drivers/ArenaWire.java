import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** The encoding of model/wire.py, to and from whatever Java types a method uses. An instance is one reply. */
final class ArenaWire {
    private static final int HEADER = 17, MOST = 33 << 20;

    /** Ends a case with a status of model/wire.py. */
    static final class Refusal extends RuntimeException {
        final char status;

        Refusal(char status, String message) {
            super(message);
            this.status = status;
        }
    }

    /** How well a Java type suits a declared one: 0 not at all, 1 after a conversion, 2 exactly. */
    static int fit(String kind, Type type, boolean returned) {
        if (kind.endsWith("[]")) {
            Type element = element(type);
            return element == null ? 0 : Math.min(fit(inner(kind), element, returned), isList(type) ? 1 : 2);
        }
        String name = name(type);
        if (name.equals(kind)) return 2;
        boolean whole = kind.equals("int") || kind.equals("long");
        if (!returned) return kind.equals("int") && (name.equals("long") || name.equals("double")) ? 1 : 0;
        return (whole || kind.equals("double")) && (name.equals("int") || name.equals("long")) ? 1 : 0;
    }

    private static String name(Type type) {
        if (type == Integer.class) return "int";
        if (type == Character.class) return "char";
        if (type == Long.class || type == Double.class || type == Boolean.class) {
            return raw(type).getSimpleName().toLowerCase(Locale.ROOT);
        }
        return raw(type).getSimpleName();
    }

    private static String inner(String kind) {
        return kind.substring(0, kind.length() - 2);
    }

    private static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType generic) return raw(generic.getRawType());
        if (type instanceof GenericArrayType array) return raw(array.getGenericComponentType()).arrayType();
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    private static boolean isList(Type type) {
        return type instanceof ParameterizedType && raw(type).isAssignableFrom(ArrayList.class);
    }

    private static Type element(Type type) {
        if (type instanceof GenericArrayType array) return array.getGenericComponentType();
        return isList(type) ? ((ParameterizedType) type).getActualTypeArguments()[0] : raw(type).getComponentType();
    }

    static byte[] readBytes(ByteBuffer input) {
        byte[] bytes = new byte[input.getInt()];
        input.get(bytes);
        return bytes;
    }

    static String readString(ByteBuffer input) {
        return new String(readBytes(input), StandardCharsets.UTF_8);
    }

    static Object read(String kind, Type type, ByteBuffer input) throws ReflectiveOperationException {
        switch (kind) {
            case "int":
                int value = input.getInt();
                if (type == Long.class) return Long.valueOf(value);
                if (type == Double.class) return Double.valueOf(value);
                return value;
            case "long": return input.getLong();
            case "double": return input.getDouble();
            case "boolean": return input.get() != 0;
            case "char": return (char) input.get();
            case "String": return readString(input);
            case "ListNode": return new ArenaNodes(kind, raw(type)).build((long[]) readArray("int", long[].class, input));
            case "TreeNode": return new ArenaNodes(kind, raw(type)).build((long[]) readArray("long", long[].class, input));
            default: return readArray(inner(kind), type, input);
        }
    }

    private static Object readArray(String inner, Type type, ByteBuffer input) throws ReflectiveOperationException {
        int size = input.getInt();
        Type element = element(type);
        if (isList(type)) {
            List<Object> list = new ArrayList<>(size);
            while (list.size() < size) list.add(read(inner, element, input));
            return list;
        }
        Object array = Array.newInstance(raw(element), size);
        if (array instanceof int[] ints) {
            input.asIntBuffer().get(ints);
            input.position(input.position() + 4 * size);
        } else if (array instanceof long[] longs && inner.equals("long")) {
            input.asLongBuffer().get(longs);
            input.position(input.position() + 8 * size);
        } else if (array instanceof double[] doubles && inner.equals("double")) {
            input.asDoubleBuffer().get(doubles);
            input.position(input.position() + 8 * size);
        } else {
            for (int at = 0; at < size; at++) Array.set(array, at, read(inner, element, input));
        }
        return array;
    }

    // The answer goes out in pieces, so that a large one does not count against the solution's heap.
    private final ByteBuffer pending = ByteBuffer.allocate(1 << 12).order(ByteOrder.LITTLE_ENDIAN);
    private final RandomAccessFile file;
    private long sent = HEADER, nanoseconds;
    private char status = 'R';

    ArenaWire(String path) throws IOException {
        file = new RandomAccessFile(path, "rw");
        file.seek(HEADER);
    }

    void took(long nanoseconds) {
        this.nanoseconds = nanoseconds;
    }

    void complain(char status, String message) throws IOException {
        this.status = status;
        pending.clear();
        file.setLength(HEADER);
        file.seek(HEADER);
        file.write(message.getBytes(StandardCharsets.UTF_8));
    }

    void finish(long memory) throws IOException {
        flush();
        file.seek(0);
        file.write(pending.put((byte) status).putLong(nanoseconds).putLong(memory).array(), 0, HEADER);
        file.close();
    }

    private void flush() throws IOException {
        if (sent < MOST) file.write(pending.array(), 0, pending.position());  // past that, it is too large anyway
        sent += pending.position();
        pending.clear();
    }

    private ByteBuffer room() throws IOException {
        if (pending.remaining() < 8) flush();
        return pending;
    }

    void write(String kind, Object value) throws IOException, ReflectiveOperationException {
        if (kind.endsWith("Node")) {
            value = value == null ? new long[0] : new ArenaNodes(kind, value.getClass()).flatten(value);
            kind = kind.equals("ListNode") ? "int[]" : "long[]";
        }
        if (value == null) throw new Refusal('W', "returned null in place of " + kind);
        switch (kind) {
            case "int":
                long number = ((Number) value).longValue();
                if ((int) number != number) throw wrong(number + ", which does not fit in 32 bits");
                room().putInt((int) number);
                break;
            case "long": room().putLong(((Number) value).longValue()); break;
            case "double": room().putDouble(((Number) value).doubleValue()); break;
            case "boolean": room().put((byte) ((Boolean) value ? 1 : 0)); break;
            case "char":
                if ((Character) value > 127) throw wrong("a char that is not ASCII");
                room().put((byte) ((Character) value).charValue());
                break;
            case "String": writeString((String) value); break;
            default: writeArray(inner(kind), value);
        }
    }

    private void writeString(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (!new String(bytes, StandardCharsets.UTF_8).equals(text)) throw wrong("half of a surrogate pair");
        room().putInt(bytes.length);
        for (int at = 0, size; at < bytes.length; at += size) {
            size = Math.min(room().remaining(), bytes.length - at);
            pending.put(bytes, at, size);
        }
    }

    private void writeArray(String inner, Object value) throws IOException, ReflectiveOperationException {
        if (value instanceof Iterable<?> items) {
            List<Object> list = new ArrayList<>();
            for (Object item : items) list.add(item);
            value = list.toArray();
        }
        int size = Array.getLength(value);
        room().putInt(size);
        if (value instanceof int[] ints && inner.equals("int")) {
            for (int item : ints) room().putInt(item);
        } else if (value instanceof long[] longs && inner.equals("long")) {
            for (long item : longs) room().putLong(item);
        } else {
            for (int at = 0; at < size; at++) write(inner, Array.get(value, at));
        }
    }

    private static Refusal wrong(String what) {
        return new Refusal('W', "returned " + what);
    }
}
