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
}

// OpenIndexedDB returns the browser's Disk. Its methods block, so never call them from a JavaScript callback.
func OpenIndexedDB() (disk Disk, err error) {
	defer jsbridge.Catch(&err)
	request := js.Global().Get("indexedDB").Call("open", databaseName, 1)
	defer jsbridge.Listen(request, "upgradeneeded", func(js.Value) { request.Get("result").Call("createObjectStore", objectStore) })()
	if err := jsbridge.AwaitEvent(request, "success", "error"); err != nil {
		return nil, err
	}
	return &indexedDB{db: request.Get("result"), token: strconv.FormatUint(rand.Uint64(), 36)}, nil
}

func (d *indexedDB) Claim(force bool, lost func()) error {
	if !jsbridge.Lock(databaseName, force, lost) {
		return ErrOtherTab
	}
	d.signed = false
	d.Write(nil) // where the disk is full, the first write that fits signs it
	return nil
}

func (d *indexedDB) Read(prefix string) (items []Item, err error) {
	defer jsbridge.Catch(&err)
	transaction := d.db.Call("transaction", objectStore)
	table, span := transaction.Call("objectStore", objectStore), js.Global().Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff")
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
	transaction := d.db.Call("transaction", objectStore, "readwrite")
	defer func() {
		if cause := recover(); cause != nil {
			transaction.Call("abort") // or the items before the one that failed would be kept
			panic(cause)
		}
	}()
	table := transaction.Call("objectStore", objectStore)
	// A full disk refuses any put, so a write that only deletes must not sign it.
	displaced, signs := false, !d.signed && !onlyDeletes(items)
	if d.signed {
		writer := table.Call("get", writerKey)
		defer jsbridge.Listen(writer, "success", func(js.Value) {
			if displaced = writer.Get("result").String() != d.token; displaced {
				transaction.Call("abort")
			}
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
	if err = jsbridge.AwaitEvent(transaction, "complete", "abort"); displaced {
		return ErrOtherTab
	}
	d.signed = d.signed || signs && err == nil
	return err
}

func onlyDeletes(items []Item) bool {
	return len(items) > 0 && !slices.ContainsFunc(items, func(item Item) bool { return item.Value != "" })
}
