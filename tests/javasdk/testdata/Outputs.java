import com.google.gson.Gson;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Internal;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.example.till.*;
import org.example.till.outputs.*;

/** Prints what it reads of each output and result. */
public class Main implements Mocks {
    static final String CASH = "[{kind: note, worth: 5}, {kind: cheque}, {kind: coin, worth: 2, newer: true}]";
    static final String BAG = "{cash: " + CASH + ", modes: [later, '1']}";
    /** Both members fit each link, so a reader that tried both at every depth would never finish. */
    static final int LINKS = 40;

    @SuppressWarnings("unchecked")
    static Map<String, Object> parse(String json) {
        return new Gson().fromJson(json, Map.class);
    }

    @Override
    public CompletableFuture<ResourceResult> newResourceAsync(ResourceArgs args) {
        var state = parse("{name: evening, piece: {kind: note, worth: 10}, cash: " + CASH + ", hidden: " + CASH
                + ", byHour: {nine: [" + CASH + "]}, bags: [null, " + BAG + "]"
                + ", mode: later, modes: ['1', later], levels: {a: 9, b: 4}"
                + ", mapped: [{kind: c}, {kind: d}], unmapped: [{kind: Credit}, {kind: Debit}]"
                + ", entry: " + "{next: ".repeat(LINKS) + "{reason: torn}" + "}".repeat(LINKS)
                + ", lists: [" + BAG + "], loose: [{price: 1}, {price: high}, {}], numbers: [1, 1.5, 5e9]"
                + ", anything: [1, null], mistyped: text}");
        return CompletableFuture.completedFuture(ResourceResult.of(Optional.of("id"), state));
    }

    @Override
    public CompletableFuture<Map<String, Object>> callAsync(CallArgs args) {
        var result = args.token.endsWith("getCash") ? "{result: " + CASH + "}" : BAG;
        return CompletableFuture.completedFuture(parse(result));
    }

    static String spell(Object value) {
        if (value instanceof Optional) {
            return spell(((Optional<?>) value).orElse(null));
        }
        if (value instanceof Either) {
            var either = (Either<?, ?>) value;
            return either.isLeft() ? "left " + spell(either.left()) : "right " + spell(either.right());
        }
        if (value instanceof List) {
            var items = new ArrayList<String>();
            ((List<?>) value).forEach(item -> items.add(spell(item)));
            return items.toString();
        }
        if (value instanceof Map) {
            var entries = new TreeMap<Object, String>();
            ((Map<?, ?>) value).forEach((key, item) -> entries.put(key, spell(item)));
            return entries.toString();
        }
        if (value instanceof Coin) {
            return "Coin " + spell(((Coin) value).worth());
        }
        if (value instanceof Note) {
            return "Note " + spell(((Note) value).worth());
        }
        if (value instanceof Bag) {
            return "Bag " + spell(((Bag) value).cash()) + " " + spell(((Bag) value).modes());
        }
        if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        }
        var isObject = value != null && value.getClass().getPackage() == Bag.class.getPackage();
        return isObject ? value.getClass().getSimpleName() : String.valueOf(value);
    }

    static void show(String name, Output<?> output) {
        var spelled = Internal.of(output.applyValue(Main::spell));
        var label = spelled.isSecret().join() ? name + " (secret)" : name;
        System.out.println(label + ": " + spelled.getValueNullable().join());
    }

    static Object lastLink(Either<Sale, Refund> entry) {
        return entry.either(Sale::next, Refund::next).map(Main::lastLink).orElse(entry);
    }

    public static void main(String[] args) {
        PulumiTest.withMocks(new Main()).runTest(ctx -> {
            var count = new Count("count");
            show("name", count.name());
            show("piece", count.piece());
            show("cash", count.cash());
            show("hidden", count.hidden());
            show("byHour", count.byHour());
            show("bags", count.bags());
            show("mode", count.mode());
            show("modes", count.modes());
            show("levels", count.levels());
            show("mapped", count.mapped());
            show("unmapped", count.unmapped());
            show("entry", count.entry().applyValue(entry -> lastLink(entry.orElseThrow())));
            show("lists", count.lists());
            show("loose", count.loose());
            show("numbers", count.numbers());
            show("anything", count.anything());
            show("mistyped", count.mistyped());
            show("function", TillFunctions.getBag().applyValue(bag -> List.of(bag.cash(), bag.modes())));
            show("plain function", Output.of(TillFunctions.getBagPlain()).applyValue(GetBagResult::cash));
            show("bare result", TillFunctions.getCash());
            show("method", count.again().applyValue(CountAgainResult::cash));
        }).throwOnError();
    }
}
