/** Runs `task` again and again until the signal is aborted, which it may be already. @param {number} ms @param {() => unknown} task @param {AbortSignal} signal */
export function every(ms, task, signal) {
  if (signal.aborted) return;
  const timer = setInterval(task, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}
