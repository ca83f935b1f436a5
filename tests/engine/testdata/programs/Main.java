import com.google.gson.Gson;
import com.pulumi.Context;
import com.pulumi.automation.LocalWorkspace;
import com.pulumi.automation.LocalWorkspaceOptions;
import com.pulumi.automation.OperationType;
import com.pulumi.core.Output;
import com.pulumi.post.Config;
import com.pulumi.post.Letter;
import com.pulumi.post.LetterArgs;
import com.pulumi.post.PostFunctions;
import com.pulumi.post.bulk.Mailshot;
import com.pulumi.post.bulk.MailshotArgs;
import com.pulumi.post.bulk.inputs.MailshotEstimateArgs;
import com.pulumi.post.enums.Service;
import com.pulumi.post.inputs.GetRateArgs;
import com.pulumi.post.inputs.GetRatePlainArgs;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Runs the operation named by its argument, and prints the number of changes of each kind. */
public class Main {
    static void program(Context ctx, boolean isUpdate) {
        var service = isUpdate ? Service.Express : Service.Standard;
        var letter = new Letter("letter", LetterArgs.builder().recipientName("ada").service(service).message("meet at dawn").build());
        var paidFor = letter.postmark().applyValue(postmark -> postmark.paidFor());
        new Letter("reply", LetterArgs.builder().recipientName(isUpdate ? "cy" : "bo").service(paidFor).build());
        var mailshot = new Mailshot("news", MailshotArgs.builder().recipientNames("di", "ed").service(Service.Standard).build());
        var rate = PostFunctions.getRate(GetRateArgs.builder().service(paidFor).build()).applyValue(found -> found.pencePerLetter());
        var standard = PostFunctions.getRatePlain(GetRatePlainArgs.builder().service(Service.Standard).build());
        var estimate = mailshot.estimate(MailshotEstimateArgs.builder().pencePerLetter(rate).build());
        ctx.export("configuredOffice", Output.of(new Config().office().orElseThrow()));
        ctx.export("office", letter.postmark().applyValue(postmark -> postmark.officeName()));
        ctx.export("isExpress", paidFor.applyValue(paid -> paid == Service.Express));
        ctx.export("pickupCode", letter.pickupCode());
        ctx.export("standardRate", Output.of(standard).applyValue(found -> found.pencePerLetter()));
        ctx.export("lastRecipient", mailshot.lastLetter().apply(Letter::recipientName));
        ctx.export("total", estimate.applyValue(found -> found.totalPence()));
    }

    static Map<OperationType, Integer> run(String operation) throws Exception {
        var options = LocalWorkspaceOptions.builder().workDir(Path.of(".")).build();
        try (var stack = LocalWorkspace.selectStack("mail", "test", ctx -> program(ctx, operation.equals("update")), options)) {
            if (operation.equals("preview")) {
                return stack.preview().changeSummary();
            }
            return (operation.equals("destroy") ? stack.destroy().summary() : stack.up().summary()).resourceChanges();
        }
    }

    public static void main(String[] args) throws Exception {
        var changes = new TreeMap<String, Integer>();
        run(args[0]).forEach((kind, count) -> changes.put(kind.name().toLowerCase(Locale.ROOT), count));
        System.out.println(new Gson().toJson(changes));
        System.exit(0); // the runtime leaves threads behind
    }
}
