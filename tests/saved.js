// Reads all that the game has saved, as an object of keys and values.
(async () => {
  const outcome = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await outcome(indexedDB.open("earpiece"));
  const items = database.transaction("items").objectStore("items");
  const [keys, values] = await Promise.all([outcome(items.getAllKeys()), outcome(items.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, i) => [key, values[i]]));
})();
