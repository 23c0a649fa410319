//go:build js

package hud

func prompt() string {
	return "Play the game at " + PageAddress() +
		" with me, using the page's tools. You are my handler: keep calling wait_for_partner until the run is over."
}

const devtoolsConfig = `{"mcpServers": {"chrome": {"command": "npx", "args": ["-y", "chrome-devtools-mcp", "--categoryExperimentalWebmcp", "--chromeArg=--enable-features=WebMCP"]}}}`

func (p *Page) bringAnAgent() []*Node {
	client := func(name string, parts ...any) *Node { return El("details", El("summary", name), El("div", parts...)) }
	const flag = "#enable-webmcp-testing"
	return []*Node{
		El("p", "The page offers the game as WebMCP tools. Any agent that can use them can take the other seat. Open this page where your agent can reach it, and say once:"),
		p.Copyable("bring-prompt", prompt()),
		client("ChatGPT's desktop browser", El("p", "Open this page in the app's own browser, and paste the prompt in the chat beside it. If the tools disappear, reload: the run is saved.")),
		client("Chrome", El("p", "Turn on chrome://flags/"+flag+" and restart. The badge on this page then says native. Use an agent or extension that calls WebMCP tools.")),
		client("Edge", El("p", "Turn on edge://flags/"+flag+" and restart. Then go on as for Chrome.")),
		client("Brave", El("p", "Turn on WebMCP in brave://flags, and paste the prompt in Leo. Brave lists the tools once for each answer, so add: “use do_steps for any tool that you cannot see”.")),
		client("A WebMCP extension", El("p", "Where the browser has no WebMCP, this page installs a polyfill, so an extension that reads document.modelContext works without a flag.")),
		client("Any MCP client", El("p", "Add chrome-devtools-mcp to the client's servers. It opens a Chrome window in which you play, and the agent reaches the tools with execute_webmcp_tool."),
			p.Copyable("devtools-config", devtoolsConfig)),
		Button("#open-inspector", "See the tools and their calls", "", p.opens(toolSheet)),
	}
}
