package webmcp

import (
	"slices"
	"strings"

	"earpiece/engine"
)

func getRules() *Tool {
	type args struct {
		Topic string `json:"topic,omitempty" jsonschema:"Leave out for the essentials. The answer lists the game's topics; modes and tools are in every game."`
		Game  string `json:"game,omitempty" jsonschema:"From list_games. The default is the open run's."`
	}
	const description = "The rules of the game in plain words, with this run's own numbers."
	return NewTool("get_rules", description, always, func(c *Call, a args) (*Result, error) {
		topic := Fold(a.Topic)
		switch w := c.Table.Workshop; {
		case topic == "modes":
			return newResult(modeRules()), nil
		case topic == "tools":
			return newResult(c.toolList()), nil
		case w != nil && (a.Game == "" || Fold(a.Game) == w.Draft.Game):
			topics := w.Rules().Topics()
			title := w.Subject.Info().Title + ", as the Workshop has them"
			return rulesByTopic(title, topics, []string{topics[0].ID, topics[1].ID}, topic)
		}
		game := c.game()
		if a.Game != "" {
			game = c.server.games[Fold(a.Game)]
		}
		if game == nil {
			return nil, c.noSuchGame()
		}
		var view engine.View
		if c.Table.Session() != nil {
			view = c.View()
		}
		topics := game.Topics(view, c.Table.Store.Profile.Difficulty)
		return rulesByTopic(game.Info().Title, topics, game.Essentials, topic)
	}).returning(rulebook{}, toolList{}).inAnyTab()
}

func (c *Call) noSuchGame() error {
	return BadArgument("game must be one of %s.", strings.Join(c.server.catalog.GameIDs(), ", "))
}

type rulebook struct {
	*Reply
	Topics []string `json:"topics,omitempty"`
	Rules  []string `json:"rules"`
}

// rulesByTopic gives one of a game's topics, or the essential ones where none is asked for.
func rulesByTopic(title string, topics []engine.Topic, essentials []string, asked string) (*Result, error) {
	book := rulebook{Reply: Replyf("The rules of %s.", title)}
	for _, topic := range topics {
		book.Topics = append(book.Topics, topic.ID)
	}
	wanted := essentials
	if asked != "" {
		wanted = []string{asked}
	} else if essentials == nil {
		wanted = book.Topics
	}
	var last string
	for _, id := range wanted {
		if i := slices.Index(book.Topics, id); i >= 0 {
			book.Rules = append(book.Rules, topics[i].Lines...)
			last = id
		}
	}
	book.Topics = append(book.Topics, "modes", "tools")
	if book.Rules == nil {
		return nil, BadArgument("topic must be one of %s, or left out.", strings.Join(book.Topics, ", "))
	}
	r := newResult(book)
	r.find("rules").rest = "ask for topic " + last // which no struct tag can know
	return r, nil
}

func modeRules() rulebook {
	return rulebook{Reply: Replyf("Who holds the two seats."), Rules: []string{
		"coop: the human has the first seat and you the second. list_games names each game's seats.",
		"agent: you hold both and the human watches. swap: you have the first seat. solo: the human holds both; you read and talk.",
		"Beside a human, a built-in player holds your seat until you act or wait, and again after 45 seconds without a call, or 3 minutes while your routine has every duty.",
		"If the human chose the built-in player, it keeps the seat: set_play_mode asks them for it.",
		"In a match the seats are rivals: you can never take the human's, and may think for as long as you need.",
	}}
}

// toolList is for a host that never refreshes its own.
type toolList struct {
	*Reply
	Tools []string `json:"tools" rest:"nextSteps names them"`
}

func (c *Call) toolList() toolList {
	list := toolList{Reply: Replyf("The tools in scope now. do_steps reaches any that your own list lacks.")}
	for _, tool := range c.server.tools {
		if tool.scope(c.Table) == nil {
			gist, _, _ := strings.Cut(tool.Description, ". ")
			list.Tools = append(list.Tools, tool.signature()+": "+strings.TrimSuffix(gist, "."))
		}
	}
	return list
}
