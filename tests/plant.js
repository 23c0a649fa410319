// Writes an object of keys and values among what the game has saved.
(async (items) => {
  const request = indexedDB.open("earpiece");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction("items", "readwrite");
  for (const [key, value] of Object.entries(items)) transaction.objectStore("items").put(value, key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  request.result.close();
})
