import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import com.pulumi.test.internal.PulumiTestInternal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.example.till.*;

/** Prints a line for each thing that it tries. */
public class Main implements Mocks {
    @Override
    public CompletableFuture<ResourceResult> newResourceAsync(ResourceArgs args) {
        return CompletableFuture.completedFuture(ResourceResult.of(Optional.of(args.name + "-id"), Map.of()));
    }

    static void show(String name, Supplier<Object> attempt) {
        try {
            System.out.println(name + ": " + attempt.get());
        } catch (RuntimeException e) {
            System.out.println(name + " throws: " + e.getMessage().lines().findFirst().orElse(""));
        }
    }

    static void withConfig(Map<String, String> variables, Runnable program) {
        PulumiTestInternal.builder().mocks(new Main()).config(variables).build().runTest(ctx -> program.run()).throwOnError();
        PulumiTest.cleanup();
    }

    public static void main(String[] args) {
        var config = new Config();
        show("environment", () -> List.of(Utilities.getEnv("TILL_UNSET", "TILL_MODE"), Utilities.getEnvInteger("TILL_MODE", "TILL_COUNT"),
                Utilities.getEnvDouble("TILL_COUNT"), Utilities.getEnvBoolean("TILL_UNSET")));
        withConfig(Map.of("till:mode", "open.all day", "till:level", "9", "till:limit", "12", "till:label", "12",
                "till:drawer", "{\"coin-count\": 3, \"class\": \"1\", \"limits\": [2, \"many\", \"3\"]}", "till:filter", "{\"max-age\": 7}"), () -> {
            show("enums", () -> List.of(config.mode().orElseThrow().name(), config.level().orElseThrow().name()));
            show("unions", () -> List.of(config.limit().orElseThrow().left(), config.label().orElseThrow().isLeft()));
            var drawer = config.drawer().orElseThrow();
            show("object", () -> List.of(drawer.coincount(), drawer.class_().map(Enum::name), drawer.limits().get(0).left(),
                    drawer.limits().get(1).right(), drawer.limits().get(2).right()));
            show("input class", () -> config.filter().orElseThrow().maxage());
            show("required", config::token);
            show("from the environment", config::pace);
        });
        var odd = Map.of("till:mode", "Shut", "till:level", "hunter2", "till:limit", "1.5", "till:mood", "Shut");
        withConfig(odd, () -> {
            show("before the environment", () -> config.mood().orElseThrow().name());
            show("by name", () -> config.mode().orElseThrow().name());
            show("malformed", config::level);
            show("no integer", () -> config.limit().orElseThrow().right());
        });
        withConfig(Map.of(), () -> {
            show("unlisted in the environment", config::mood);
            show("wide in the environment", config::count);
            var register = new Register("register", RegisterArgs.builder().build());
            show("id", () -> PulumiTest.extractValue(register.id_()));
        });
    }
}
