import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Runs the programs that are named on the command line, with mocks for the engine. */
public class Main implements Mocks {
    @Override
    public CompletableFuture<ResourceResult> newResourceAsync(ResourceArgs args) {
        return CompletableFuture.completedFuture(ResourceResult.of(Optional.of(args.name), args.inputs));
    }

    @Override
    public CompletableFuture<Map<String, Object>> callAsync(CallArgs args) {
        return CompletableFuture.completedFuture(Map.of("size", 1));
    }

    public static void main(String[] names) throws ReflectiveOperationException {
        for (var name : names) {
            var program = Class.forName("programs." + name + ".Main").getMethod("run");
            var result = PulumiTest.withMocks(new Main()).runTest(ctx -> {
                try {
                    program.invoke(null);
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException(e.getCause());
                }
            });
            PulumiTest.cleanup();
            System.out.println(name + ": " + (result.exitCode() == 0 ? "ok" : result.exceptions().toString().replace('\n', ' ')));
        }
    }
}
