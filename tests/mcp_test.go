package tests

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"earpiece/engine"
	"earpiece/internal/dev/browser"
	"earpiece/internal/dev/site"
)

// firstPage is the id that chrome-devtools-mcp gives the tab that it starts with.
const firstPage = 1

func TestMCPClientPlaysAFloorThroughChromeDevTools(t *testing.T) {
	t.Parallel()
	address := serve(t, site.Handler(siteDir)) + floorOne(seedForAgent(t), engine.AgentOnly)
	client := connectToDevTools(t)
	shown, err := client.callTool("navigate_page", args{"pageId": firstPage, "url": address})
	check(t, err)
	if !strings.Contains(shown, "get_situation") {
		t.Fatalf("the model is not shown the page's tools on arriving:\n%s", shown)
	}

	agent{t, client.executeWebMCPTool}.clearFloor()
	console, err := client.callTool("list_console_messages", args{"pageId": firstPage, "types": []string{"error"}})
	check(t, err)
	if !strings.Contains(console, "no console messages") {
		t.Errorf("console errors:\n%s", console)
	}
}

// A devTools is a session with chrome-devtools-mcp.
type devTools struct {
	ctx     context.Context
	session *mcp.ClientSession
}

func connectToDevTools(t *testing.T) devTools {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	client := mcp.NewClient(&mcp.Implementation{Name: "earpiece-tests", Version: "1"}, nil)
	transport := &mcp.CommandTransport{Command: devToolsServer(t), TerminateDuration: 30 * time.Second}
	session, err := client.Connect(ctx, transport, nil)
	check(t, err)
	t.Cleanup(func() { session.Close() })
	return devTools{ctx, session}
}

func devToolsServer(t *testing.T) *exec.Cmd {
	t.Helper()
	root, err := site.Root()
	check(t, err)
	chromium, err := browser.Find()
	check(t, err)
	server := exec.Command(filepath.Join(root, "static/node_modules/.bin/chrome-devtools-mcp"),
		"--categoryExperimentalWebmcp", "--chromeArg=--enable-features=WebMCP",
		"--headless", "--isolated", "--executablePath", chromium, "--viewport=960x600",
		"--no-usage-statistics", "--no-performance-crux",
		"--chromeArg=--disable-gpu", "--chromeArg=--enable-unsafe-swiftshader",
		"--chromeArg=--force-prefers-reduced-motion")
	if os.Geteuid() == 0 { // Chromium will not start as root with its sandbox on.
		server.Args = append(server.Args, "--chromeArg=--no-sandbox")
	}
	server.Env = append(os.Environ(), "CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS=1")
	server.Stderr = t.Output()
	server.WaitDelay = 30 * time.Second
	return server
}

// callTool returns the text that one of the server's tools gives a model.
func (d devTools) callTool(name string, arguments args) (text string, err error) {
	result, err := d.session.CallTool(d.ctx, &mcp.CallToolParams{Name: name, Arguments: arguments})
	if err != nil {
		return "", err
	}
	for _, content := range result.Content {
		if part, ok := content.(*mcp.TextContent); ok {
			text += part.Text
		}
	}
	if result.IsError {
		return "", fmt.Errorf("%s failed: %s", name, text)
	}
	return text, nil
}

// executeWebMCPTool calls one of the page's tools, and unwraps its result.
func (d devTools) executeWebMCPTool(tool string, input any) (json.RawMessage, error) {
	text, err := d.callTool("execute_webmcp_tool", args{"pageId": firstPage, "toolName": tool, "input": asJSON(input)})
	if err != nil {
		return nil, err
	}
	var execution struct{ Output json.RawMessage }
	if err := json.NewDecoder(strings.NewReader(text)).Decode(&execution); err != nil || execution.Output == nil {
		return nil, fmt.Errorf("%s gave no output: %s", tool, text)
	}
	return execution.Output, nil
}
