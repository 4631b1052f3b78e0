import { serverNow } from "../../api/clock";
import type { Player } from "../../api/schema";
import { changeProfile, profile } from "../../state/me";
import { Button } from "../../ui/controls";
import { Field, Form, Select, Submit, type Values } from "../../ui/forms";
import { Card } from "../../ui/layout";
import { duration } from "../../ui/time";
import { t } from "../../ui/words";
import { holidayOf } from "./holiday";

const DAY = 86_400;
const USUAL_DAYS = 7;
// So that a clock which is a little ahead of the server's can still ask for all the days that are left.
const MARGIN_SECONDS = 10;

/** For the settings. It shows once `refreshPlayers` has answered. */
export function HolidayCard() {
  if (!profile.value) return null;
  return (
    <Card title={t("holiday.title")}>
      <p class="muted">{t("holiday.how")}</p>
      <Controls me={profile.value} />
    </Card>
  );
}

function Controls({ me }: { me: Player }) {
  const day = holidayOf(me);
  const left = me.holiday_days_left;
  if (day) {
    return (
      <>
        <p role="status">{t("holiday.mine", { day })}</p>
        <Button onPress={() => changeProfile({ away_until: null })}>{t("holiday.end")}</Button>
      </>
    );
  }
  if (left < 1) return <p>{t("holiday.spent")}</p>;
  const lengths = Array.from(
    { length: left },
    (_, index) => [index + 1, duration((index + 1) * DAY)] as const,
  );
  return (
    <Form onSubmit={begin}>
      <Field label={t("holiday.length", { count: left })}>
        <Select name="days" options={lengths} value={Math.min(USUAL_DAYS, left)} />
      </Field>
      <Submit kind="gold">{t("holiday.begin")}</Submit>
    </Form>
  );
}

function begin({ days }: Values) {
  const until = new Date(serverNow() + (Number(days) * DAY - MARGIN_SECONDS) * 1000);
  return changeProfile({ away_until: until.toISOString() });
}
