// Runs the operation named by its argument, and prints the number of changes of each kind.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"example.com/post/sdk/go/post"
	"example.com/post/sdk/go/post/bulk"
	"example.com/post/sdk/go/post/config"
	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

var operation = os.Args[1]

func program(ctx *pulumi.Context) error {
	service, replyTo := post.ServiceStandard, "bo"
	if operation == "update" {
		service, replyTo = post.ServiceExpress, "cy"
	}
	letter := must(post.NewLetter(ctx, "letter", &post.LetterArgs{
		RecipientName: pulumi.String("ada"), Service: service, Message: pulumi.String("meet at dawn"),
	}))
	paidFor := letter.Postmark.PaidFor()
	must(post.NewLetter(ctx, "reply", &post.LetterArgs{RecipientName: pulumi.String(replyTo), Service: paidFor}))
	mailshot := must(bulk.NewMailshot(ctx, "news", &bulk.MailshotArgs{
		RecipientNames: pulumi.ToStringArray([]string{"di", "ed"}), Service: post.ServiceStandard,
	}))
	rate := post.GetRateOutput(ctx, post.GetRateOutputArgs{Service: paidFor})
	ctx.Export("configuredOffice", pulumi.String(config.GetOffice(ctx)))
	ctx.Export("office", letter.Postmark.OfficeName())
	ctx.Export("isExpress", paidFor.ApplyT(func(paid post.Service) bool { return paid == post.ServiceExpress }))
	ctx.Export("pickupCode", letter.PickupCode)
	ctx.Export("standardRate", pulumi.Int(must(post.GetRate(ctx, &post.GetRateArgs{Service: post.ServiceStandard})).PencePerLetter))
	ctx.Export("lastRecipient", mailshot.LastLetter.RecipientName())
	ctx.Export("total", must(mailshot.Estimate(ctx, &bulk.MailshotEstimateArgs{PencePerLetter: rate.PencePerLetter()})).TotalPence())
	return nil
}

func run(ctx context.Context) any {
	stack := must(auto.SelectStackInlineSource(ctx, "test", "mail", program, auto.WorkDir(".")))
	switch operation {
	case "preview":
		return must(stack.Preview(ctx)).ChangeSummary
	case "destroy":
		return must(stack.Destroy(ctx)).Summary.ResourceChanges
	default:
		return must(stack.Up(ctx)).Summary.ResourceChanges
	}
}

func main() {
	fmt.Println(string(must(json.Marshal(run(context.Background())))))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
