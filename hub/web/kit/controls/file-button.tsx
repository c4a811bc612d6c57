interface FileButtonProps {
  label: string;
  accept: string;
  /** A phone makes the file on the spot. */
  capture?: boolean;
  onFile(file: File): Promise<unknown>;
}

export function FileButton({ label, accept, capture, onFile }: FileButtonProps) {
  async function choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await onFile(file);
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  }
  return (
    <label class="button quiet file-button">
      {label}
      <input
        class="unseen"
        type="file"
        accept={accept}
        capture={capture ? "user" : undefined}
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}
