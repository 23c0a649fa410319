// Makes seeded tool calls, valid and not, several at a time. It needs every tool to be registered.
window.newStorm = async (catalogue, seed) => {
  const lanes = 4;
  const registered = new Map((await document.modelContext.getTools()).map((tool) => [tool.name, tool]));
  const tally = { calls: 0, overlapped: 0, succeeded: {}, refused: {}, faults: [] };
  const unanswered = new Set();
  // What results have said so far, from which plausible calls are made.
  let advice = [];
  let ids = ["pad"];

  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const below = (n) => Math.floor(random() * n);
  const chance = (share) => random() < share;
  const pick = (list) => list[below(list.length)];
  const count = (counts, key) => (counts[key] = (counts[key] ?? 0) + 1);

  const junk = [null, true, -1, 0.5, 2 ** 31 - 1, 1 - 2 ** 31, 1e99, "", " ", "7", "NaN", "<b>", "\u0000\u202e💥",
    "x".repeat(600), "x".repeat(17000), [], [[]], ["{"], {}, { tool: "do_steps" }];
  const words = {
    game: ["heist", "tandem", "vault", "turf"],
    section: ["map", "watchers", "things", "doors", "rooms", "radio", "board"],
    topic: ["modes", "tools"],
    level: ["1", "2", "5", "small-short", "night-office", "training"],
    when: ["hunted", "signal", "enter 9,9", "pass door-1"],
    cancel: ["all", "order-1"],
    group: ["guards", "alarm", "history"],
    actionId: ["a", "b", "c", "d"],
  };
  const operations = ["guards.patrol.range = 8", "alarm.decay += 1", "run.floors = 1", "run.floors = -1", "nothing = 1", "= ="];

  function plausible(name, property, tools) {
    if (property.enum) return pick(property.enum);
    if (name === "steps") return Array.from({ length: below(4) }, () => asStep(tools));
    if (name === "step") return asStep(tools);
    if (name === "operations") return [pick([...operations, `${pick(ids)} = ${below(9)}`])];
    if (property.type === "boolean") return chance(0.5);
    if (property.type === "integer") return below(name === "x" || name === "y" ? 30 : 4);
    return pick(words[name] ?? ids);
  }

  function invent(tools) {
    const { name, inputSchema } = pick(chance(0.85) ? tools : catalogue);
    const input = {};
    for (const [key, property] of Object.entries(inputSchema.properties)) {
      const rare = key === "actionId" || key === "expectedRevision";
      if (inputSchema.required?.includes(key) || chance(rare ? 0.05 : 0.4)) input[key] = plausible(key, property, tools);
    }
    if (chance(0.25)) input[pick([...Object.keys(inputSchema.properties), "surplus"])] = pick(junk);
    return brief({ tool: name, args: input });
  }

  // A playtest is minutes of work unless it is told otherwise.
  const brief = (call) => (call.tool === "run_playtest" ? { ...call, args: { ...call.args, runs: below(2) } } : call);

  function asStep(tools) {
    const { tool, args } = invent(tools.filter(({ name }) => name !== "do_steps"));
    return `${tool} ${JSON.stringify(args)}`;
  }

  function learn(text, result) {
    advice = result.nextSteps;
    const named = text.match(/(?<=")[a-z][\w.-]{2,30}(?="[,\]}])/g) ?? [];
    ids = [...new Set([...named, ...ids])].slice(0, 60);
  }

  async function send({ tool, args }) {
    const call = { text: `${tool} ${JSON.stringify(args ?? {}).slice(0, 300)}` };
    tally.calls++;
    tally.overlapped += Math.min(unanswered.size, 1);
    unanswered.add(call);
    try {
      const text = await document.modelContext.executeTool(registered.get(tool), args ?? {});
      const result = JSON.parse(text);
      if (result.ok) count(tally.succeeded, result.phase === "workshop" ? result.phase : (result.game ?? result.phase));
      else count(tally.refused, result.code);
      // A batch reports a later step's refusal inside its own success.
      if (text.includes("internal_error") || !result.message || text.length > 4000) throw new Error(text);
      learn(text, result);
      return result;
    } catch (error) {
      tally.faults.push(`${call.text}: ${error.message}`);
    } finally {
      unanswered.delete(call);
    }
  }

  // A wait is left parked under the calls that follow it, until one of them ends it.
  const parks = ({ tool, args }) => tool === "wait_for_partner" || (tool === "do_steps" && /wait/.test(JSON.stringify(args)));

  async function lane(end, tools) {
    while (tally.calls < end) {
      const call = advice.length > 0 && chance(0.25) ? brief(pick(advice)) : invent(tools);
      const answer = send(call);
      if (!parks(call)) await answer;
    }
  }

  // Only the human may leave a run that they have taken control of. A key may shut the menu, so it takes some tries.
  async function leave() {
    for (let tries = 0; tries < 20; tries++) {
      if ((await send({ tool: "leave_run" }))?.code !== "not_your_seat") return;
      (document.getElementById("leave") ?? document.getElementById("menu-button"))?.click();
    }
  }

  async function begin(opening) {
    await leave();
    await send({ tool: "close_workshop" });
    await send(opening);
  }

  new MutationObserver(() => {
    const notice = document.getElementById("notice")?.textContent ?? "";
    if (notice.includes("Something went wrong") && !tally.faults.includes(notice)) tally.faults.push(notice);
  }).observe(document.getElementById("hud"), { subtree: true, childList: true, characterData: true });

  return {
    tally,
    unanswered: () => [...unanswered].map((call) => call.text),
    // batch makes an opening call, and then about size more, most of them to the named tools.
    async batch(opening, names, size) {
      const end = tally.calls + size;
      const tools = catalogue.filter(({ name }) => names.includes(name));
      await begin(opening);
      await Promise.all(Array.from({ length: lanes }, () => lane(end, tools)));
      await send({ tool: "wait_for_partner", args: { seconds: 0 } });
    },
  };
};
