import com.google.gson.JsonParser;
import com.pulumi.Context;
import com.pulumi.Log;
import com.pulumi.Pulumi;
import com.pulumi.asset.StringAsset;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Internal;
import com.pulumi.core.internal.OutputData;
import com.pulumi.core.internal.OutputInternal;
import com.pulumi.resources.ComponentResource;
import com.pulumi.resources.ComponentResourceOptions;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.InputArgs;
import com.pulumi.resources.ResourceArgs;
import com.pulumi.resources.ResourceTransformation;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.example.till.*;
import org.example.till.enums.*;
import org.example.till.inputs.*;

/** Sends what inputs.txt has. */
public class Main {
    public static void main(String[] args) {
        Pulumi.run(ctx -> {
            transformations();
            providers();
            environment(ctx);
            preview();
        });
    }

    static <T> T valueOf(Optional<Output<T>> input) {
        return Internal.of(input.orElseThrow()).getValueNullable().join();
    }

    static ResourceArgs change(ResourceArgs args) {
        if (args instanceof ProviderArgs) {
            var given = (ProviderArgs) args;
            return ProviderArgs.builder(given)
                    .pin(given.pin().orElseThrow() + 1)
                    .retries(valueOf(given.retries()) * 2)
                    .build();
        }
        if (args instanceof RegisterArgs) {
            var given = (RegisterArgs) args;
            var safe = SafeArgs.builder().code(valueOf(given.safe()).code().orElseThrow() + "!").build();
            return RegisterArgs.builder(given)
                    .code(given.code().orElseThrow() + "!")
                    .password("added")
                    .safe(safe)
                    .build();
        }
        return args;
    }

    /** The transformations of a parent run last, so nothing of the SDK's can run after them. */
    static void transformations() {
        ResourceTransformation transformation = given ->
                Optional.of(new ResourceTransformation.Result(change(given.args()), given.options()));
        var parent = new ComponentResource("my:index:Shop", "shop",
                ComponentResourceOptions.builder().resourceTransformations(transformation).build());
        var options = CustomResourceOptions.builder().parent(parent).build();
        new Provider("changed-provider", ProviderArgs.builder().pin(1233).retries(2).build(), options);
        var builder = RegisterArgs.builder().code("first").safe(SafeArgs.builder().code("inner").build());
        var built = builder.build();
        builder.code("second");
        new Register("changed", built, options);
    }

    static void providers() {
        var extra = Map.of("z", Arrays.asList(1, 2.5, 1e21, null), "a", "é <&> \"q\"", "file", new StringAsset("pem"));
        new Provider("spelled", ProviderArgs.builder()
                .mode(Mode.Open)
                .retries(Output.<Integer>ofNullable(null))
                .extra(extra)
                .document(JsonParser.parseString("{\"b\": null, \"a\": 1}"))
                .build());
        new Provider("secrets", ProviderArgs.builder()
                .extra(List.of("open", Map.of("key", Output.ofSecret("hidden"))))
                .safe(SafeArgs.builder().code("42").build())
                .build());
    }

    static void environment(Context ctx) {
        var key = KeyArgs.builder().build();
        new Kiosk("kiosk", KioskArgs.builder().key(key).build());
        new Kiosk("bare-kiosk");
        TillFunctions.find(FindArgs.builder().filter(FilterArgs.builder().build()).key(key).build());
        ctx.export("inAnotherSDK", asTheRuntimeSends(key));
        ctx.export("unused", StampArgs.builder().build().kind());
    }

    /** An SDK from Pulumi's generator gives an object of ours to the runtime as it is. */
    static Output<?> asTheRuntimeSends(InputArgs args) {
        return Output.of(Internal.from(args).toNullableMapAsync(Log.ignore()));
    }

    static void preview() {
        Output<String> unknown = new OutputInternal<>(OutputData.<String>unknown());
        var safe = SafeArgs.builder().code("known").label(unknown).build();
        new Register("partly-known", RegisterArgs.builder().safe(Output.of(safe)).build());
        new Provider("unknown", ProviderArgs.builder().extra(List.of("known", unknown)).build());
    }
}
