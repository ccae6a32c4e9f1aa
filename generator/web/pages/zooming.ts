// Zooming the pages by wheel, pinch and keys.
import type { Desk } from './desk';

/** Safari's own, for a pinch on a trackpad. */
interface GestureEvent extends MouseEvent {
  scale: number;
}

function pinchOf({
  touches,
}: TouchEvent): { clientX: number; clientY: number; span: number } | undefined {
  const [a, b] = touches;
  return (
    a &&
    b && {
      clientX: (a.clientX + b.clientX) / 2,
      clientY: (a.clientY + b.clientY) / 2,
      span: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
    }
  );
}

export function zoomByHand(desk: Desk): void {
  const { element } = desk;
  const active = { passive: false };
  /** The zoom for each pixel between the fingers, while two are down. */
  let byFingers: number | undefined;
  let atGesture = 1;

  const wheel = (event: WheelEvent): void => {
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      desk.zoomTo(desk.factor * Math.exp(-Math.max(-20, Math.min(20, event.deltaY)) / 100), event);
    }
  };
  const touch = (event: TouchEvent): void => {
    const pinch = pinchOf(event);
    if (pinch && byFingers !== undefined && event.type === 'touchmove') {
      if (event.cancelable) {
        event.preventDefault();
      }
      desk.zoomTo(byFingers * pinch.span, pinch);
    } else {
      byFingers = pinch && desk.factor / pinch.span;
    }
  };
  const gesture = (event: Event): void => {
    event.preventDefault();
    if (event.type === 'gesturestart') {
      atGesture = desk.factor;
    } else if (byFingers === undefined) {
      desk.zoomTo(atGesture * (event as GestureEvent).scale, event as GestureEvent);
    }
  };
  element.addEventListener('wheel', wheel, active);
  for (const name of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
    element.addEventListener(name, touch, { passive: name !== 'touchmove' });
  }
  element.addEventListener('gesturestart', gesture, active);
  element.addEventListener('gesturechange', gesture, active);
  element.addEventListener('keydown', (event) => {
    if (['+', '=', '-', '0'].includes(event.key) && !event.altKey) {
      event.preventDefault();
      if (event.key === '0') {
        desk.zoomTo('width');
      } else {
        desk.stepZoom(event.key === '-' ? -1 : 1);
      }
    }
  });
}
