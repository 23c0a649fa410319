package store

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"syscall/js"

	"earpiece/internal/jsbridge"
)

// Every project of one owner shares an origin on GitHub Pages, so the database carries the game's name.
const (
	databaseName = "earpiece"
	objectStore  = "items"
	// writerKey holds the token of the tab that may write.
	writerKey = "writer"
)

// A Web Lock tells whether the writing tab is still there. It cannot stop a write that is
// already on its way, and plain HTTP has no locks, so each write also checks the token.
type indexedDB struct {
	db    js.Value
	token string
	// signed is set once the token is on the disk.
	signed bool
	// cleared is set from finding the database new until a Write has said so.
	cleared bool
	closed  func()
	// persistAsked is set once persistent storage has been requested.
	persistAsked bool
}

// OpenIndexedDB returns the browser's Disk. Its methods block, so never call them from a JavaScript callback.
func OpenIndexedDB() (Disk, error) {
	d := &indexedDB{token: strconv.FormatUint(rand.Uint64(), 36), closed: func() {}}
	if err := d.connect(); err != nil {
		return nil, err
	}
	d.cleared = false // on a first visit it is new, and nothing is lost
	return d, nil
}

func (d *indexedDB) connect() (err error) {
	defer jsbridge.Catch(&err)
	request := js.Global().Get("indexedDB").Call("open", databaseName, 1)
	defer jsbridge.Listen(request, "upgradeneeded", func(js.Value) {
		request.Get("result").Call("createObjectStore", objectStore)
		d.cleared = true
	})()
	if err := jsbridge.AwaitEvent(request, "success", "error"); err != nil {
		return err
	}
	db := request.Get("result")
	for _, event := range []string{"close", "versionchange"} {
		jsbridge.Listen(db, event, func(js.Value) {
			db.Call("close") // or whoever is deleting the database would wait for ever
			d.closed()
		})
	}
	d.db = db
	return nil
}

// begin starts a transaction. A connection that has closed refuses one, and is then opened again.
func (d *indexedDB) begin(mode string) (js.Value, error) {
	attempt := func() (transaction js.Value, err error) {
		defer jsbridge.Catch(&err)
		return d.db.Call("transaction", objectStore, mode), nil
	}
	if transaction, err := attempt(); err == nil {
		return transaction, nil
	}
	if err := d.connect(); err != nil {
		return js.Undefined(), err
	}
	return attempt()
}

func (d *indexedDB) OnClose(closed func()) { d.closed = closed }

func (d *indexedDB) Persist() {
	if d.persistAsked {
		return
	}
	d.persistAsked = true
	if storage := js.Global().Get("navigator").Get("storage"); storage.Truthy() { // plain HTTP has none
		go jsbridge.Guard(func() {
			jsbridge.Await(storage.Call("persist")) // a refusal changes nothing
		})
	}
}

func (d *indexedDB) Claim(force bool, lost func()) error {
	if !jsbridge.Lock(databaseName, force, lost) {
		return ErrOtherTab
	}
	d.signed = false
	d.cleared = false // the claimant reads the disk afresh
	d.Write(nil)      // where the disk is full, the first write that fits signs it
	return nil
}

func (d *indexedDB) Read(prefix string) (items []Item, err error) {
	defer jsbridge.Catch(&err)
	transaction, err := d.begin("readonly")
	if err != nil {
		return nil, err
	}
	table := transaction.Call("objectStore", objectStore)
	span := js.Global().Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff")
	keysRequest, valuesRequest := table.Call("getAllKeys", span), table.Call("getAll", span)
	if err := jsbridge.AwaitEvent(transaction, "complete", "abort"); err != nil {
		return nil, err
	}
	keys, values := keysRequest.Get("result"), valuesRequest.Get("result")
	for i := range keys.Length() {
		items = append(items, Item{keys.Index(i).String(), values.Index(i).String()})
	}
	return items, nil
}

func (d *indexedDB) Write(items []Item) (err error) {
	defer jsbridge.Catch(&err)
	transaction, err := d.begin("readwrite")
	if err != nil {
		return err
	}
	if d.cleared && !d.signed { // a signed disk is found out below, where another tab's token still counts
		d.cleared = false
		return ErrCleared
	}
	defer func() {
		if cause := recover(); cause != nil {
			transaction.Call("abort") // or the items before the one that failed would be kept
			panic(cause)
		}
	}()
	table := transaction.Call("objectStore", objectStore)
	// A full disk refuses any put, so a write that only deletes must not sign it.
	signs := !d.signed && !onlyDeletes(items)
	var refusal error
	if d.signed {
		writer := table.Call("get", writerKey)
		defer jsbridge.Listen(writer, "success", func(js.Value) {
			switch token := writer.Get("result"); {
			case token.IsUndefined():
				refusal = ErrCleared
			case token.String() != d.token:
				refusal = ErrOtherTab
			default:
				return
			}
			transaction.Call("abort")
		})()
	} else if signs {
		table.Call("put", d.token, writerKey)
	}
	for _, item := range items {
		if item.Value == "" {
			table.Call("delete", item.Key)
		} else {
			table.Call("put", item.Value, item.Key)
		}
	}
	err = jsbridge.AwaitEvent(transaction, "complete", "abort")
	if refusal == ErrCleared {
		d.signed = false
		d.cleared = false
	}
	if refusal != nil {
		return refusal
	}
	d.signed = d.signed || signs && err == nil
	return err
}

func onlyDeletes(items []Item) bool {
	return len(items) > 0 && !slices.ContainsFunc(items, func(item Item) bool { return item.Value != "" })
}
