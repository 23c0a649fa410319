package store

import (
	"syscall/js"

	"earpiece/internal/jsbridge"
)

// Every project of one owner shares an origin on GitHub Pages, so the database carries the game's name.
const (
	databaseName = "earpiece"
	objectStore  = "items"
)

type indexedDB struct{ db js.Value }

// OpenIndexedDB returns the browser's Disk. Its methods block, so never call them from a JavaScript callback.
func OpenIndexedDB() (disk Disk, err error) {
	defer jsbridge.Catch(&err)
	request := js.Global().Get("indexedDB").Call("open", databaseName, 1)
	defer jsbridge.Listen(request, "upgradeneeded", func(js.Value) { request.Get("result").Call("createObjectStore", objectStore) })()
	if err := jsbridge.AwaitEvent(request, "success", "error"); err != nil {
		return nil, err
	}
	return indexedDB{request.Get("result")}, nil
}

func (d indexedDB) Read(prefix string) (items []Item, err error) {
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

func (d indexedDB) Write(items []Item) (err error) {
	defer jsbridge.Catch(&err)
	transaction := d.db.Call("transaction", objectStore, "readwrite")
	defer func() {
		if cause := recover(); cause != nil {
			transaction.Call("abort") // or the items before the one that failed would be kept
			panic(cause)
		}
	}()
	table := transaction.Call("objectStore", objectStore)
	for _, item := range items {
		table.Call("put", item.Value, item.Key)
	}
	return jsbridge.AwaitEvent(transaction, "complete", "abort")
}
