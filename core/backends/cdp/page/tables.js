// Rows, columns and named containers: to narrow a search, and to read a whole list or table.

/** @typedef {{row: string, column: string, within: string}} Scope */

const tableSelector = 'table, [role="table"], [role="grid"], [role="treegrid"]';
const listSelector = 'ul, ol, select, [role="list"], [role="listbox"], [role="tree"]';
const cellSelector = 'td, th, [role="cell"], [role="gridcell"], [role="rowheader"], [role="columnheader"]';
const mostRows = 10_000;

/**
 * The drawn parts of an element that match, without those of a like element inside it.
 * @param {Element} outer
 * @param {string} selector
 * @param {string} outerSelector
 */
function partsOf(outer, selector, outerSelector) {
  return elementsIn(outer).filter(
    (one) => one.matches(selector) && isDrawn(one) && closestOf(parentOf(one) ?? one, outerSelector) === outer,
  );
}

/**
 * Each row's cells by column. A cell that spans several rows or columns stands in each.
 * @param {Element} table
 */
function gridOf(table) {
  const rowSelector = 'tr, [role="row"]';
  const rows = partsOf(table, rowSelector, tableSelector);
  /** @type {Element[][]} */
  const grid = rows.map(() => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of partsOf(row, cellSelector, rowSelector)) {
      while (grid[top][left]) left++;
      const { rowSpan, colSpan } = cell instanceof HTMLTableCellElement ? cell : { rowSpan: 1, colSpan: 1 };
      for (const cells of grid.slice(top, top + Math.max(rowSpan, 1))) {
        for (let column = left; column < left + colSpan; column++) cells[column] = cell;
      }
    }
  });
  /** @param {Element[]} cells */
  const isHeader = (cells) => cells.every((cell) => cell.matches('thead *, th, [role="columnheader"]'));
  const filled = grid.filter((cells) => cells.length > 0);
  const firstOfBody = filled.findIndex((cells) => !isHeader(cells));
  const headerCount = firstOfBody < 0 ? filled.length : firstOfBody;
  return { header: filled[headerCount - 1] ?? [], body: filled.slice(headerCount) };
}

/**
 * The one control that a cell holds, or else the cell.
 * @param {Element} cell
 */
function controlInCell(cell) {
  const controls = elementsIn(cell).filter((one) => isControl(one) && isDrawn(one));
  return controls.length === 1 ? controls[0] : cell;
}

/** @param {Element | undefined} cell */
function textOfCell(cell) {
  if (!cell) return "";
  if (cell instanceof HTMLOptionElement) return tidy(cell.label);
  const control = controlInCell(cell);
  if (control.matches("input[type=checkbox], input[type=radio]") && !tidy(drawnText(cell))) {
    return String(control.matches(":checked"));
  }
  return wholeTextOf(holdsValue(control) ? control : cell).trim();
}

/**
 * What a group, a list or a table is called: its label, its caption, or the heading in it or just before it.
 * @param {Element} element
 */
function captionsOf(element) {
  const inside = element.querySelector(":scope > :is(caption, legend, summary, h1, h2, h3, h4, h5, h6)");
  const before = element.matches(`${tableSelector}, ${listSelector}`) ? nearbyLabel(element) : "";
  const given = element.matches("[aria-label], [aria-labelledby], select") ? nameOf(element) : "";
  return [given, inside ? wordsIn(inside) : "", before].filter(Boolean);
}

/** @type {WeakMap<Scope, Map<Element, Set<Element>>>} */
const cellsInColumn = new WeakMap();

/**
 * @param {Element} element
 * @param {Scope} scope
 */
function isInColumn(element, scope) {
  const cell = closestOf(element, cellSelector);
  const table = cell && closestOf(cell, tableSelector);
  if (!cell || !table) return false;
  const known = cellsInColumn.get(scope) ?? new Map();
  cellsInColumn.set(scope, known);
  if (!known.has(table)) {
    const { header, body } = gridOf(table);
    const column = header.findIndex((one) => one && bare(textOfCell(one)) === bare(scope.column));
    known.set(table, new Set(body.map((cells) => cells[column])));
  }
  return known.get(table).has(cell);
}

/**
 * @param {Element} element
 * @param {Scope} scope
 */
function isInScope(element, scope) {
  /** @param {Element} one */
  const readsAsRow = (one) =>
    spoken(holdsValue(one) ? wholeTextOf(one) : (one.textContent ?? "")) === spoken(scope.row);
  /** @param {Element} one */
  const isContainer = (one) => captionsOf(one).some((name) => bare(name) === bare(scope.within));
  const row = scope.row ? rowOf(element) : null;
  return (
    (!scope.row ||
      (row !== null &&
        (elementsIn(row).some(readsAsRow) || spoken(rowTitleOf(element)) === spoken(scope.row)))) &&
    (!scope.column || isInColumn(element, scope)) &&
    (!scope.within || lineOf(element).some(isContainer))
  );
}

/** @param {string} ref */
function readRows(ref) {
  const element = elementOf(ref);
  const outer = closestOf(element, `${tableSelector}, ${listSelector}`);
  if (!outer) throw new Refusal("not_found", "{} is no list or table.", nameOf(element).slice(0, 80));
  const { header, body } = outer.matches(tableSelector) ? gridOf(outer) : { header: [], body: itemsOf(outer) };
  if (body.length > mostRows) throw new Refusal("invalid_argument", `It has more than ${mostRows} rows.`);
  if (Number(outer.getAttribute("aria-rowcount")) > body.length + 2) {
    throw new Refusal("invalid_argument", "The table has more rows than the page holds at one time.");
  }
  return { columns: Array.from(header, textOfCell), cells: body.map((cells) => Array.from(cells, textOfCell)) };
}

/** @param {Element} list */
function itemsOf(list) {
  if (list instanceof HTMLSelectElement) return [...list.options].map((option) => [option]);
  return partsOf(list, 'li, [role="listitem"], [role="option"], [role="treeitem"]', listSelector).map(
    (item) => [item],
  );
}
