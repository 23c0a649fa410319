package browser

import "github.com/chromedp/cdproto/storage"

// SetQuota sets how many bytes an origin may store. IndexedDB notices a lower
// quota only once it has used up the room that it last found.
func (p *Page) SetQuota(origin string, bytes float64) error {
	return p.do("setting the quota", send(storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: &bytes}))
}
