package browser

import (
	"context"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

// CPUDuring returns the CPU time that all of the browser's processes use while work runs.
// It leaves out a process that ends meanwhile.
func (p *Page) CPUDuring(work func() error) (time.Duration, error) {
	before, err := p.cpuSeconds()
	if err != nil {
		return 0, err
	}
	if err := work(); err != nil {
		return 0, err
	}
	after, err := p.cpuSeconds()
	var used float64
	for process, seconds := range after {
		used += seconds - before[process]
	}
	return time.Duration(used * float64(time.Second)), err
}

// cpuSeconds is keyed by process id.
func (p *Page) cpuSeconds() (map[int64]float64, error) {
	seconds := map[int64]float64{}
	return seconds, p.do("reading CPU times", chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		found, err := chromedp.CallBrowser(ctx, systeminfo.GetProcessInfo, cdp.Empty{})
		for _, process := range found.ProcessInfo {
			seconds[process.ID] = process.CPUTime
		}
		return err
	}))
}

// Throttle limits what the tab downloads from now on.
func (p *Page) Throttle(bitsPerSecond float64) error {
	limit := &network.Conditions{DownloadThroughput: bitsPerSecond / 8, UploadThroughput: -1}
	rules := network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{limit}}
	return p.do("throttling", send(network.EmulateNetworkConditionsByRule, rules))
}
