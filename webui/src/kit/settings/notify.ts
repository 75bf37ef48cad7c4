export const mayNotify = () => "Notification" in window && Notification.permission === "granted";

export function notify(title: string, body: string): Notification {
  const notification = new Notification(title, { body, tag: location.pathname });
  notification.onclick = () => focus();
  return notification;
}

/** Asks for leave and shows a sample, or throws the reason why this browser cannot. */
export async function tryNotifications() {
  if (!isSecureContext || !("Notification" in window)) {
    throw new Error(t`this browser shows no notifications here, and most need HTTPS for them`);
  }
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(t`notifications are blocked in your browser's settings for this site`);
  }
  try {
    notify("Cardroom", t`You will be told like this when it is your turn.`);
  } catch {
    throw new Error(t`this browser lets only installed apps show notifications`);
  }
}
