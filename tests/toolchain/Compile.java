import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles batches of folders in one JVM, and prints each complaint behind its path.
 * An argument is one batch: its class path, its folder for classes, and its folders of sources, with commas between.
 */
public class Compile {
    static final boolean LENIENT = Boolean.getBoolean("lenient");
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);

    public static void main(String[] batches) throws IOException {
        for (var batch : batches) {
            var parts = List.of(batch.split(","));
            var options = List.of("-cp", parts.get(0), "-d", parts.get(1), "--release", "11", "-g", "-proc:none", "-implicit:none",
                    LENIENT ? "-nowarn" : "-Xlint:all,-deprecation,-classfile,-path", LENIENT ? "-Xdoclint:none" : "-Xdoclint:all/protected,-missing",
                    "-Xmaxerrs", "1000");
            var folders = new ArrayList<>(parts.subList(2, parts.size()));
            // An error anywhere keeps javac from writing any class, so the others go again without the folder that has it.
            while (!folders.isEmpty() && folders.removeAll(broken(folders, options))) {
                continue;
            }
        }
    }

    static List<String> broken(List<String> folders, List<String> options) throws IOException {
        var sources = new ArrayList<Path>();
        for (var folder : folders) {
            try (var paths = Files.walk(Path.of(folder))) {
                paths.filter(path -> path.toString().endsWith(".java")).forEach(sources::add);
            }
        }
        var said = new DiagnosticCollector<JavaFileObject>();
        JAVAC.getTask(null, FILES, said, options, null, FILES.getJavaFileObjectsFromPaths(sources)).call();
        var broken = new ArrayList<String>();
        for (var complaint : said.getDiagnostics()) {
            if (complaint.getKind() == Diagnostic.Kind.NOTE) {
                continue;
            }
            System.out.println(complaint.toString().replace("\n", "\n    "));
            if (complaint.getKind() == Diagnostic.Kind.ERROR && complaint.getSource() != null) {
                folders.stream().filter(folder -> complaint.getSource().getName().startsWith(folder + File.separator)).forEach(broken::add);
            }
        }
        return broken;
    }
}
