package browser

import "github.com/chromedp/cdproto/storage"

// ClearDatabases deletes an origin's IndexedDB under its open pages, as clearing site data does.
func (p *Page) ClearDatabases(origin string) error {
	params := storage.ClearDataForOriginParams{Origin: origin, StorageTypes: "indexeddb"}
	return p.do("clearing the databases", send(storage.ClearDataForOrigin, params))
}
