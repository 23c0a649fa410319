// Keeps the game's next write queued for as long as the page lives, and sets writeHeld once it is.
(async () => {
  const request = indexedDB.open("earpiece");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const items = request.result.transaction("items", "readwrite").objectStore("items");
  const keepBusy = () => (items.get("nothing").onsuccess = keepBusy);
  keepBusy();

  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...item) {
    window.writeHeld = true;
    return put.apply(this, item);
  };
})();
