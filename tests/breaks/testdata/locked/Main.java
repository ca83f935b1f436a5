import com.pulumi.Pulumi;
import com.pulumi.core.Output;
import com.pulumi.shop.*;
import com.pulumi.shop.inputs.*;
import com.pulumi.shop.outputs.*;
import java.util.Optional;

@SuppressWarnings("deprecation")
public class Main {
    public static void main(String[] arguments) {
        Pulumi.run(ctx -> {
            Bucket bucket = new Bucket("bucket", BucketArgs.builder().key("k").size(3).build());
            Bucket found = Bucket.get("found", Output.of("b-1"), null, null);
            new Shelf("shelf", ShelfArgs.builder().rule(RuleArgs.builder().days(7).build()).build());
            ctx.export("opened", new Kit("kit").open(KitOpenArgs.builder().code("1234").build()).applyValue(result -> true));

            StatsArgs fee = StatsArgs.builder().count(1).build();
            Optional<Integer> unset = Stats.builder().build().count();
            Output<String> label = bucket.size().applyValue(size -> size.get().toString());
            Output<Optional<Stats>> stats = new Meter("meter", MeterArgs.builder().label(label).unit("kWh").build()).stats();
            Optional<Integer> ttl = ShopFunctions.getZonePlain(GetZonePlainArgs.builder().name("example").build()).join().ttl();
        });
    }
}
