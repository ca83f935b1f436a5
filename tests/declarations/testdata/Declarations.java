import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.tools.ToolProvider;

/** Prints "NAME: SIGNATURE" for each public declaration of the SDK in a folder, with types by their simple names. */
public class Declarations {
    static SourcePositions positions;
    static CompilationUnitTree unit;

    public static void main(String[] args) throws IOException {
        var sources = Files.walk(Path.of(args[0])).filter(path -> path.toString().endsWith(".java")).collect(Collectors.toList());
        var javac = ToolProvider.getSystemJavaCompiler();
        var files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        var task = (JavacTask) javac.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
        positions = Trees.instance(task).getSourcePositions();
        var units = task.parse();
        var root = "";
        for (var each : units) {
            if (isUtilities(each)) {
                root = each.getPackageName() + ".";
            }
        }
        for (var each : units) {
            unit = each;
            for (var type : each.getTypeDecls()) {
                var pkg = each.getPackageName() + ".";
                if (!isUtilities(each)) {
                    describe(pkg.startsWith(root) ? pkg.substring(root.length()) : "." + pkg, "", type);
                }
            }
        }
    }

    static boolean isUtilities(CompilationUnitTree unit) {
        var type = (ClassTree) unit.getTypeDecls().get(0);
        return type.getSimpleName().contentEquals("Utilities") && type.toString().contains("VERSION_FILE");
    }

    static void describe(String scope, String owner, Tree tree) {
        if (tree instanceof ClassTree && isPublic(((ClassTree) tree).getModifiers())) {
            var type = (ClassTree) tree;
            var name = type.getSimpleName().toString();
            var base = type.getExtendsClause() == null ? "" : " extends " + simple(type.getExtendsClause());
            print(scope + name, keywords(type.getModifiers()) + (type.getKind() == Tree.Kind.ENUM ? "enum " : "class ") + name + base);
            type.getMembers().forEach(member -> describe(scope + name + ".", name, member));
        } else if (tree instanceof MethodTree && isPublic(((MethodTree) tree).getModifiers())) {
            var method = (MethodTree) tree;
            var name = method.getReturnType() == null ? owner : method.getName().toString();
            var result = method.getReturnType() == null ? "" : simple(method.getReturnType()) + " ";
            var params = method.getParameters().stream().map(Declarations::simple).collect(Collectors.joining(", ", "(", ")"));
            print(scope + name, keywords(method.getModifiers()) + result + name + params);
        } else if (tree instanceof VariableTree && isPublic(((VariableTree) tree).getModifiers())) {
            print(scope + ((VariableTree) tree).getName(), field((VariableTree) tree));
        }
    }

    static String field(VariableTree field) {
        var declared = keywords(field.getModifiers()) + field.getType().toString().replaceAll(".*\\.", "") + " " + field.getName();
        if (!(field.getInitializer() instanceof NewClassTree)) {
            return declared + " = " + text(field.getInitializer());
        }
        var arguments = ((NewClassTree) field.getInitializer()).getArguments();
        return arguments.isEmpty() ? declared : field.getName() + "(" + text(arguments.get(0)) + ")";
    }

    static boolean isPublic(ModifiersTree modifiers) {
        return modifiers.getFlags().contains(Modifier.PUBLIC);
    }

    static String keywords(ModifiersTree modifiers) {
        return modifiers.getFlags().stream().filter(flag -> flag != Modifier.PUBLIC).map(flag -> flag + " ").collect(Collectors.joining());
    }

    static String simple(Tree tree) {
        return text(tree).replaceAll("([\\w$]+\\.)+(?=[\\w$])", "");
    }

    static String text(Tree tree) {
        try {
            var source = unit.getSourceFile().getCharContent(false);
            return source.subSequence((int) positions.getStartPosition(unit, tree), (int) positions.getEndPosition(unit, tree)).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void print(String name, String signature) {
        System.out.println(name + ": " + signature);
    }
}
