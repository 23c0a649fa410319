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

	"earpiece/engine"
	"earpiece/internal/dev/browser"
	"earpiece/internal/dev/site"
)

// firstPage is the id that chrome-devtools-mcp gives the tab that it starts with.
const firstPage = 1

func TestMCPClientPlaysAFloorThroughChromeDevTools(t *testing.T) {
	t.Parallel()
	address := serve(t, site.Handler(siteDir)) + floorOne(seedForAgent(t), engine.AgentOnly)
	client := connect(t, devToolsServer(t))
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

func devToolsServer(t *testing.T) *exec.Cmd {
	t.Helper()
	root, err := site.Root()
	check(t, err)
	chromium, err := browser.Find()
	check(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	server := exec.CommandContext(ctx, filepath.Join(root, "static/node_modules/.bin/chrome-devtools-mcp"),
		"--categoryExperimentalWebmcp", "--chromeArg=--enable-features=WebMCP",
		"--headless", "--isolated", "--executablePath", chromium, "--viewport=960x600", "--no-usage-statistics", "--no-performance-crux",
		"--chromeArg=--disable-gpu", "--chromeArg=--enable-unsafe-swiftshader", "--chromeArg=--force-prefers-reduced-motion")
	if os.Geteuid() == 0 { // Chromium will not start as root with its sandbox on.
		server.Args = append(server.Args, "--chromeArg=--no-sandbox")
	}
	server.Env = append(os.Environ(), "CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS=1")
	server.Stderr, server.WaitDelay = t.Output(), 30*time.Second
	return server
}

// executeWebMCPTool calls one of the page's tools, and unwraps its result.
func (c *mcpClient) executeWebMCPTool(tool string, input any) (json.RawMessage, error) {
	text, err := c.callTool("execute_webmcp_tool", args{"pageId": firstPage, "toolName": tool, "input": asJSON(input)})
	if err != nil {
		return nil, err
	}
	var execution struct{ Output json.RawMessage }
	if err := json.NewDecoder(strings.NewReader(text)).Decode(&execution); err != nil || execution.Output == nil {
		return nil, fmt.Errorf("%s gave no output: %s", tool, text)
	}
	return execution.Output, nil
}
