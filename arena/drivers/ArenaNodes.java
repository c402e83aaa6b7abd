import java.lang.reflect.*;
import java.util.*;

/** Lists and trees, to and from the flat form of model/wire.py. The node classes are the solution's. */
final class ArenaNodes {
    static final long NONE = Long.MIN_VALUE;

    private final boolean tree;
    private final Class<?> type;
    private final Field value;
    private final Field[] links;

    ArenaNodes(String kind, Class<?> type) throws NoSuchFieldException {
        tree = kind.equals("TreeNode");
        this.type = type;
        value = field("val");
        links = tree ? new Field[] {field("left"), field("right")} : new Field[] {field("next")};
    }

    private Field field(String name) throws NoSuchFieldException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!field.getName().equals(name)) continue;
                field.setAccessible(true);
                return field;
            }
        }
        throw new NoSuchFieldException(name);
    }

    Object build(long[] values) throws ReflectiveOperationException {
        Constructor<?> create = type.getDeclaredConstructor(int.class);
        create.setAccessible(true);
        Object[] nodes = new Object[values.length];
        for (int at = 0; at < nodes.length; at++) if (values[at] != NONE) nodes[at] = create.newInstance((int) values[at]);
        int child = 1;
        for (Object parent : nodes) {
            for (Field link : links) if (parent != null && child < nodes.length) link.set(parent, nodes[child++]);
        }
        return nodes.length == 0 ? null : nodes[0];
    }

    long[] flatten(Object root) throws IllegalAccessException {
        if (hasCycle(root, 1, null)) throw new ArenaWire.Refusal('W', "returned a " + type.getSimpleName() + ", which has a cycle");
        List<Object> order = new ArrayList<>(List.of(root));
        for (int at = 0; at < order.size(); at++) {
            for (Field link : links) if (order.get(at) != null) order.add(link.get(order.get(at)));
        }
        long[] values = new long[order.size() - (tree ? 0 : 1)];
        for (int at = 0; at < values.length; at++) values[at] = order.get(at) == null ? NONE : value.getLong(order.get(at));
        return values;
    }

    /** Brent's method on every path from the root. Sharing a subtree is no cycle. */
    private boolean hasCycle(Object node, long depth, Object anchor) throws IllegalAccessException {
        for (; node != null; node = links[0].get(node), depth++) {
            if (node == anchor) return true;
            if ((depth & (depth - 1)) == 0) anchor = node;
            if (tree && hasCycle(links[1].get(node), depth + 1, anchor)) return true;
        }
        return false;
    }
}
