/** A lithium polymer cell has about a tenth left here. */
const LOW_MV = 3550;
/** The board cannot run on less, so such a reading means that it has no cell or no divider. */
export const NO_CELL_MV = 2500;

export function isBatteryLow(mv: number): boolean {
  return mv < LOW_MV && mv > NO_CELL_MV;
}
