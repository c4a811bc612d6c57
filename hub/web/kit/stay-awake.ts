/** Keeps the screen on while the page is shown. Browsers allow it on localhost and over HTTPS only. */
export function stayAwake(): void {
  const ask = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", ask);
  void ask();
}
