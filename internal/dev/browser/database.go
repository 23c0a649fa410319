package browser

import "fmt"

const readDatabase = `(async (database, store) => {
	const outcome = (request) => new Promise((resolve, reject) => {
		request.onsuccess = () => resolve(request.result);
		request.onerror = () => reject(request.error);
	});
	const opened = await outcome(indexedDB.open(database));
	const items = opened.transaction(store).objectStore(store);
	const [keys, values] = await Promise.all([outcome(items.getAllKeys()), outcome(items.getAll())]);
	opened.close();
	return Object.fromEntries(keys.map((key, i) => [key, values[i]]));
})`

// ReadDatabase decodes the keys and values of one of IndexedDB's stores into a map.
func (p *Page) ReadDatabase(database, store string, out any) error {
	return p.do("reading "+database, evaluate(fmt.Sprintf("%s(%s, %s)", readDatabase, quote(database), quote(store)), out))
}
