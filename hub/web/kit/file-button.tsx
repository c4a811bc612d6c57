import "./file-button.css";
import { notify } from "./notices.tsx";
import { credentialHeaders, UNREACHABLE } from "./request.ts";

/** Posts text or a file's bytes as they are, since only the hub knows all the ways in which people save them. */
export async function upload<Result = object>(path: string, body: string | File): Promise<Result | undefined> {
  const answer = await fetch(path, { method: "POST", headers: credentialHeaders(), body })
    .then((response) => response.json())
    .catch(() => ({ error: UNREACHABLE }));
  if (!answer.error) return answer;
  notify(answer.error);
  return undefined;
}

export function FileButton({
  label,
  accept,
  onFile,
}: {
  label: string;
  accept: string;
  onFile(file: File): Promise<unknown>;
}) {
  async function choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await onFile(file);
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  }
  return (
    <label class="button quiet file-button">
      {label}
      <input class="unseen" type="file" accept={accept} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
