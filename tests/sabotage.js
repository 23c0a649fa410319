// Makes a browser's method throw for some calls, after letting some through. window.thrown counts the throws.
window.thrown = 0;
window.sabotage = (owner, name, { after = 0, times = 1 } = {}) => {
  const method = owner[name];
  owner[name] = function (...args) {
    if (after-- > 0) return method.apply(this, args);
    if (--times === 0) owner[name] = method;
    window.thrown++;
    throw new Error("sabotaged");
  };
};
