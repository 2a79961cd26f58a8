/** A moment in the page's language, with its date unless that is today. */
export function timeOf(at: number): string {
  const moment = new Date(at);
  const isToday = moment.toDateString() === new Date().toDateString();
  const language = document.documentElement.lang || undefined;
  return isToday ? moment.toLocaleTimeString(language) : moment.toLocaleString(language);
}
