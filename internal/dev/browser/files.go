package browser

import (
	"context"
	"fmt"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Download presses an element, waits for the download that follows to arrive
// in a folder, and returns the file's path.
func (p *Page) Download(selector, folder string) (path string, err error) {
	allow := send(cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, EventsEnabled: new(true),
		BrowserContextID: chromedp.FromContext(p.tab).BrowserContextID,
	})
	completed := func(e cdpbrowser.EventDownloadProgress) bool {
		path = e.FilePath
		return e.State == cdpbrowser.DownloadProgressStateCompleted
	}
	download := chromedp.WaitEvent(cdpbrowser.DownloadProgress, completed, p.pressing(selector))
	err = p.do("downloading by "+selector, allow, discard(download))
	return path, err
}

// Pick presses an element, and picks files in the dialog that it opens.
func (p *Page) Pick(selector string, files ...string) error {
	intercept := send(page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	pick := func(ctx context.Context, target *chromedp.Target) error {
		dialog, err := chromedp.WaitEvent(page.FileChooserOpened, nil, p.pressing(selector))(ctx, target)
		if err != nil {
			return err
		}
		params := dom.SetFileInputFilesParams{Files: files, BackendNodeID: dialog.BackendNodeID}
		return chromedp.Do(ctx, send(dom.SetFileInputFiles, params))
	}
	return p.do("picking files by "+selector, intercept, chromedp.Func(pick))
}

// Drop drags files from outside the browser, and lets go of them at a point.
func (p *Page) Drop(x, y float64, files ...string) error {
	const mayCopy = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: files, DragOperationsMask: mayCopy}
	drag := func(kind input.DispatchDragEventType) action {
		return send(input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: x, Y: y, Data: data})
	}
	return p.do(fmt.Sprintf("dropping %q", files), drag(input.DispatchDragEventTypeDragEnter),
		drag(input.DispatchDragEventTypeDragOver), drag(input.DispatchDragEventTypeDrop))
}

func (p *Page) pressing(selector string) action {
	return chromedp.Func(func(context.Context, *chromedp.Target) error { return p.Press(selector) })
}
