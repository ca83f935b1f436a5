import com.google.gson.Gson;
import com.pottery.kiln.enums.Fuel;
import com.pottery.kiln.firing_v1.Firing;
import com.pottery.kiln.firing_v1.FiringArgs;
import com.pottery.kiln.firing_v1.enums.Cone;
import com.pottery.kiln.firing_v1.enums.Venting;
import com.pottery.kiln.firing_v1.inputs.StageArgs;
import com.pulumi.bakery.*;
import com.pulumi.bakery.inputs.*;
import com.pulumi.clock.*;
import com.pulumi.core.Output;
import com.pulumi.harbor.dock.*;
import com.pulumi.harbor.dock.inputs.*;
import com.pulumi.hedge.*;
import com.pulumi.ledger.*;
import com.pulumi.oddjobs.*;
import com.pulumi.oddjobs.enums.Test;
import com.pulumi.oddjobs.inputs.*;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.Resource;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import com.pulumi.garden.beds.Bed;
import com.pulumi.garden.beds.inputs.SoilArgs;
import com.pulumi.garden.enums.Sun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

public class Main implements Mocks {
    static List<Output<?>> awkward() {
        var given = PartArgs.builder().rowCount(1).row_count(2).elementType("e").build();
        var lamp = new Lamp("lamp", LampArgs_.builder().getProvider("g").constructor("c").opts("o").lambda("l").test(Test.Quoted).part(given).build());
        new LampArgs("args", null, CustomResourceOptions.builder().parent(lamp).build());
        new com.pulumi.oddjobs.import_.Load_test("load");
        var part = lamp.part().applyValue(Optional::orElseThrow);
        return List.of(present(lamp.getProvider()), present(lamp.constructor()), present(lamp.opts()), present(lamp.lambda()),
                present(part.applyValue(p -> p.rowCount())), present(part.applyValue(p -> p.row_count())), present(part.applyValue(p -> p.elementType())),
                present(OddjobsFunctions.delete(DeleteArgs.builder().class_("k").build()).applyValue(result -> result.from())),
                value(Test.Less), value(Test.LessEqual), value(Test.Empty), value(Test.Ab), value(Test.A_b), value(Test._2x));
    }

    static List<Output<?>> bridged() {
        var berth = new Berth("berth", BerthArgs.builder().boatName("Wren").size(BerthSizeArgs.builder().maxLength(9.5).build()).build());
        var filter = GetBerthFilterArgs.builder().values("deep").build();
        var found = DockFunctions.getBerth(GetBerthArgs.builder().boatName(berth.boatName()).filters(filter).build());
        return List.of(present(berth.size()).applyValue(size -> size.maxLength()), found.applyValue(result -> result.id()),
                Output.of(new com.pulumi.harbor.Config().port().orElseThrow()));
    }

    static List<Output<?>> components() {
        var shop = new Shop("shop", ShopArgs.builder().oven(new Oven("oven")).hours(HoursArgs.builder().opensAt(6).build()).loaves("rye").build());
        return List.of(shop.address(), BakeryFunctions.price(PriceArgs.builder().loaf("rye").count(2).build()));
    }

    static List<Output<?>> generics() {
        return List.of(present(new Alarm("alarm", AlarmArgs.builder().label("wake").build()).label()));
    }

    static List<Output<?>> nativeCase() {
        var firstStage = StageArgs.builder().peak(Cone._10).next(StageArgs.builder().peak(Cone.Low).build()).build();
        var firing = new Firing("firing", FiringArgs.builder().fuel(Fuel.Kiln_Gas).firstStage(firstStage).venting(Venting.Shut).build());
        return List.of(present(firing.firstStage()).applyValue(stage -> stage.next().orElseThrow().peak().orElseThrow().getValue()));
    }

    static List<Output<?>> parameterized() {
        new Entry("entry", EntryArgs.builder().amount(2.5).build());
        return List.of(present(LedgerFunctions.getBalance().applyValue(result -> result.amount())));
    }

    static List<Output<?>> references() {
        var row = new Row("row", RowArgs.builder().bed(new Bed("bed")).soil(SoilArgs.builder().build()).sun(Sun.Shade).build());
        return List.of(present(present(row.soil()).applyValue(soil -> soil.acidity())), present(row.sun()).applyValue(Sun::getValue));
    }

    static <T> Output<T> present(Output<Optional<T>> output) {
        return output.applyValue(Optional::orElseThrow);
    }

    static Output<String> value(Test member) {
        return Output.of(member.getValue());
    }

    static final Map<String, Map<String, Object>> COMPUTED = Map.of(
            "odd-jobs:index:delete", Map.of("from", "afar"),
            "harbor:dock/getBerth:getBerth", Map.of("id", "berth-1"),
            "bakery:index:Shop", Map.of("address", "1 Mill Lane"),
            "bakery:index:price", Map.of("result", 4.5),
            "ledger:index:getBalance", Map.of("amount", 12.5));

    final Map<String, Object> sent = new ConcurrentHashMap<>();

    @Override
    public CompletableFuture<ResourceResult> newResourceAsync(ResourceArgs args) {
        var inputs = new HashMap<String, Object>(args.inputs);
        inputs.replaceAll((name, value) -> value instanceof Resource ? ((Resource) value).pulumiResourceType() : value);
        sent.put(args.type, inputs);
        var state = new HashMap<String, Object>(args.inputs);
        state.putAll(COMPUTED.getOrDefault(args.type, Map.of()));
        return CompletableFuture.completedFuture(ResourceResult.of(Optional.of(args.name), state));
    }

    @Override
    public CompletableFuture<Map<String, Object>> callAsync(CallArgs args) {
        sent.put(args.token, args.args);
        return CompletableFuture.completedFuture(COMPUTED.get(args.token));
    }

    public static void main(String[] args) {
        Map<String, Supplier<List<Output<?>>>> cases = Map.of("awkward", Main::awkward, "bridged", Main::bridged, "components", Main::components,
                "generics", Main::generics, "native", Main::nativeCase, "parameterized", Main::parameterized, "references", Main::references);
        var report = new HashMap<String, Object>();
        cases.forEach((name, program) -> {
            var mocks = new Main();
            var seen = new java.util.ArrayList<Output<?>>();
            PulumiTest.withMocks(mocks).runTest(ctx -> seen.addAll(program.get())).throwOnError();
            mocks.sent.put("seen", seen.stream().map(PulumiTest::extractValue).toArray());
            PulumiTest.cleanup();
            report.put(name, mocks.sent);
        });
        System.out.println(new Gson().toJson(report));
    }
}
