package action_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/itchyny/gojq"
	"github.com/spf13/pflag"
)

// fakeGH stands in for `gh api`, on the comments of pull request 7 of acme/pets. A comment is the file
// $WORK/comments/ID.AUTHOR. $GH_TOKEN is "job", "fork" (which cannot write), or the name of a user.
func fakeGH() {
	flags := pflag.NewFlagSet("gh", pflag.ExitOnError)
	var call apiCall
	flags.StringVar(&call.method, "method", "GET", "")
	flags.StringVar(&call.field, "field", "", "")
	flags.BoolVar(&call.paginate, "paginate", false, "")
	flags.Bool("silent", false, "")
	filter := flags.String("jq", "empty", "")
	_ = flags.Parse(os.Args[1:]) // Parse exits on an error.
	call.path, _, _ = strings.Cut(strings.Join(flags.Args(), " "), "?")
	pages, err := call.answer()
	for _, page := range pages {
		err = errors.Join(err, printFiltered(*filter, page))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "gh:", err)
		os.Exit(1)
	}
}

type apiCall struct {
	method, path, field string
	paginate            bool
}

func (c apiCall) answer() (pages []any, err error) {
	const issues = "api repos/acme/pets/issues/"
	token := os.Getenv("GH_TOKEN")
	dir := filepath.Join(os.Getenv("WORK"), "comments")
	comments, _ := filepath.Glob(filepath.Join(dir, "*"))
	isUser := token != "job" && token != "fork"
	switch request := c.method + " " + c.path; {
	case token == "":
		return nil, errors.New("set the GH_TOKEN environment variable")
	case request == "GET api user" && isUser:
		return []any{map[string]any{"login": token}}, nil
	case request == "GET "+issues+"7/comments":
		return c.list(comments)
	case request == "GET api user" || token == "fork":
		return nil, errors.New("resource not accessible by integration (HTTP 403)")
	case request == "POST "+issues+"7/comments":
		return nil, c.save(filepath.Join(dir, fmt.Sprintf("%d.%s", len(comments)+1, token)))
	default:
		id, isEdit := strings.CutPrefix(request, "PATCH "+issues+"comments/")
		if found, _ := filepath.Glob(filepath.Join(dir, id+".*")); isEdit && len(found) == 1 {
			return nil, c.save(found[0])
		}
		return nil, errors.New("not found (HTTP 404): " + request)
	}
}

// list puts each comment on a page of its own, so that a caller who reads only the first page fails its test.
func (c apiCall) list(comments []string) (pages []any, err error) {
	for i, path := range comments {
		body, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		user := map[string]any{"login": filepath.Ext(path)[1:], "type": "User"}
		if user["login"] == "job" {
			user = map[string]any{"login": "github-actions[bot]", "type": "Bot"}
		}
		if i == 0 || c.paginate {
			pages = append(pages, []any{map[string]any{"id": i + 1, "body": string(body), "user": user}})
		}
	}
	return pages, nil
}

func (c apiCall) save(path string) error {
	body, err := os.ReadFile(strings.TrimPrefix(c.field, "body=@"))
	if err != nil {
		return err
	}
	if utf8.RuneCount(body) > 65536 {
		return errors.New("body is too long (HTTP 422)")
	}
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, body, 0o666))
}

// printFiltered uses the jq that gh itself uses.
func printFiltered(filter string, page any) error {
	query, err := gojq.Parse(filter)
	if err != nil {
		return err
	}
	code, err := gojq.Compile(query, gojq.WithEnvironLoader(os.Environ))
	if err != nil {
		return err
	}
	results := code.Run(page)
	for {
		result, ok := results.Next()
		if err, failed := result.(error); failed || !ok {
			return err
		}
		fmt.Println(result)
	}
}
