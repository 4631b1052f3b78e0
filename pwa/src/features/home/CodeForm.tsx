import { ApiError } from "../../api/client";
import { destinationOf } from "../../state/codes";
import { tableIdOf } from "../../state/seating";
import { CodeField, Form, Submit } from "../../ui/forms";
import { go } from "../../ui/navigation";
import { t } from "../../ui/words";

interface Props {
  action: string;
  label?: string;
  onScreen?: boolean;
}

/** Takes any of the app's codes and links. `onScreen` shows a table or room as a TV does, whatever a link says. */
export function CodeForm({ action, label = t("home.code"), onScreen = false }: Props) {
  return (
    <Form class="inline-form" onSubmit={async ({ code }) => go(await pathOf(code, onScreen))}>
      <CodeField label={label} />
      <Submit kind="gold">{action}</Submit>
    </Form>
  );
}

async function pathOf(text: string, onScreen: boolean) {
  const found = destinationOf(text);
  if (!found) throw new ApiError({ status: 404, code: "unknown_code" });
  if (found === "mistyped") throw new ApiError({ status: 422, code: "mistyped_code" });
  const { page, argument } = found;
  if (page === "join") return `/${onScreen ? "tv" : "table"}/${await tableIdOf(argument)}`;
  if (page === "table" || page === "tv") return `/${onScreen ? "tv" : page}/${argument.toLowerCase()}`;
  return `/${page === "room" && onScreen ? "screen" : page}/${argument}`;
}
