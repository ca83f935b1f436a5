package javasdk_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

const (
	nexusUser     = "publisher"
	nexusPassword = "password"
	stagingID     = "staged-1"
)

// nexus is a Maven repository on loopback, with as much of Nexus's staging API as a release uses.
type nexus struct {
	url string

	mu    sync.Mutex
	files golden.Tree
	// state is the state of the only staging repository: "", "open", "closed" and then "released".
	state string
}

func newNexus(t *testing.T) *nexus {
	t.Helper()
	n := &nexus{files: golden.Tree{}}
	server := httptest.NewServer(n)
	t.Cleanup(server.Close)
	n.url = server.URL
	return n
}

func (n *nexus) variables() []string {
	return []string{
		"PUBLISH_REPO_URL=" + n.url + "/plain/",
		"PUBLISH_REPO_USERNAME=" + nexusUser,
		"PUBLISH_REPO_PASSWORD=" + nexusPassword,
	}
}

func (n *nexus) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	n.mu.Lock()
	defer n.mu.Unlock()
	user, password, _ := r.BasicAuth()
	if user != nexusUser || password != nexusPassword {
		w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	if r.Method == http.MethodPut {
		content, _ := io.ReadAll(r.Body) // A file that is cut short fails the checks of its content.
		n.files[strings.TrimPrefix(r.URL.Path, "/")] = string(content)
		return
	}
	reply := n.stage(strings.TrimPrefix(r.URL.Path, "/service/local/staging/"))
	if reply == "" {
		http.NotFound(w, r)
		return
	}
	_, _ = io.WriteString(w, reply)
}

// stage takes a step of a release, and returns the reply. The reply is "" if the step is unknown or out of order.
func (n *nexus) stage(step string) string {
	switch {
	case step == "profiles":
		return `{"data": [{"id": "profile-1", "name": "com.pulumi"}]}`
	case step == "profiles/profile-1/start" && n.state == "":
		n.state = "open"
		return fmt.Sprintf(`{"data": {"stagedRepositoryId": %q}}`, stagingID)
	case step == "bulk/close" && n.state == "open":
		n.state = "closed"
		return "{}"
	case step == "bulk/promote" && n.state == "closed":
		n.state = "released"
		return "{}"
	case step == "repository/"+stagingID:
		return fmt.Sprintf(`{"repositoryId": %q, "type": %q, "transitioning": false}`, stagingID, n.state)
	default:
		return ""
	}
}

// save returns a folder with the files that were uploaded.
func (n *nexus) save(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	n.files.Write(t, dir)
	return dir
}
