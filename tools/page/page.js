'use strict';

// The page's data:
//   instances, types  names
//   regions  {costs, mean, decimal, cheaper, dimension, capped, factors: [{type, witness, isUnion, walls}],
//   ends}
//            `cheaper` counts the regions of lower mean cost, so that no order rests on a rounded number.
//   steps    [previous, round, type, action, actions, state, label]; `ends` has each instance's last one
//   texts    what `state` and `label` number
//   tree     {parent, action, condition}, with `at`: [instance, round, type] for a decision, or a `region`
// Names are the user's, so they enter the page only as text nodes.
const data = JSON.parse(document.getElementById('data').textContent);
const notListed = -2;
const rowsAtOnce = 200;

const children = data.tree.map(() => []);
const leaves = [];
data.tree.forEach((vertex, index) => {
  if ('parent' in vertex) children[vertex.parent].push(index);
  if ('region' in vertex) leaves[vertex.region] = index;
});

let picked = [];

function make(tag, properties, ...content) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const item of content.flat()) element.append(item);
  return element;
}

function button(text, onclick, className = '') {
  return make('button', {type: 'button', className, onclick}, text);
}

// A heading that starts with # is that of a column of numbers.
function table(headings, rows) {
  const cell = (tag, content, column) =>
      make(tag, {className: headings[column].startsWith('#') ? 'number' : ''}, content);
  return make(
      'table', {},
      make(
          'thead', {},
          make('tr', {}, headings.map((text, column) => cell('th', text.replace(/^#/, ''), column)))),
      make(
          'tbody', {},
          rows.map(row => make('tr', {}, row.map((content, column) => cell('td', content, column))))));
}

// Its content is made when it is first opened.
function folded(summary, makeContent) {
  const details = make('details', {}, make('summary', {}, summary));
  details.unfold = () => {
    if (details.children.length === 1) details.append(makeContent());
    details.open = true;
  };
  details.ontoggle = () => details.open && details.unfold();
  return details;
}

function longTable(headings, items, rowOf) {
  const holder = make('div', {}, table(headings, items.slice(0, rowsAtOnce).map(rowOf)));
  if (items.length > rowsAtOnce) {
    holder.append(folded(
        `${items.length - rowsAtOnce} more`, () => longTable(headings, items.slice(rowsAtOnce), rowOf)));
  }
  return holder;
}

function regionLink(region, text = `region ${region}`) { return button(text, () => pick(region), 'link'); }

function meanText({mean, decimal}) {
  return mean === decimal ?
      mean :
      `${mean} ≈ ${decimal.includes('e') ? decimal : Number(Number(decimal).toPrecision(6))}`;
}

function decisionText([instance, round, type]) {
  return `${data.instances[instance]}, round ${round}, ${data.types[type]}`;
}

function stepsOf(region, instance) {
  const steps = [];
  for (let step = data.regions[region].ends[instance]; step >= 0; step = data.steps[step][0]) {
    const [, round, type, action, actions, state, label] = data.steps[step];
    steps.push({round, type, action, actions, state: data.texts[state], label: data.texts[label]});
  }
  return steps.reverse();
}

// From the root of the tree to a region's leaf.
function pathTo(region) {
  const path = [];
  for (let vertex = leaves[region]; vertex !== undefined; vertex = data.tree[vertex].parent)
    path.push(vertex);
  return path.reverse();
}

// The details of the picked regions

function decisionsOf(region, instance) {
  if (data.regions[region].ends[instance] === notListed) {
    return make(
        'p', {},
        'The page had no room for these. argmap run --trace lists them, with the witness as --weights.');
  }
  const steps = stepsOf(region, instance);
  if (steps.length === 0) return make('p', {}, 'No scored decision offers a choice.');
  return longTable(
      ['#round', 'type', '#action', '#of', 'chosen', 'state'], steps,
      step => [step.round, data.types[step.type], step.action, step.actions, step.label, step.state]);
}

function describeFactor({type, witness, isUnion, walls}) {
  return make(
      'div', {className: 'factor'}, make('h3', {}, `Weights of ${data.types[type]}`),
      make('p', {className: 'witness'}, `Witness: ${witness}`),
      make(
          'p', {},
          walls.length === 0 ? 'No walls: the whole domain.' :
              isUnion        ? 'The union of:' :
                               'Walls:'),
      make('ul', {className: 'walls'}, walls.map(wall => make('li', {}, wall))));
}

function describeRegion(region, place) {
  const own = data.regions[region];
  const least = own.cheaper > 0 ? '' : data.hasAllRegions ? ', the least' : ', the least found';
  return make(
      'div', {className: 'region'},
      make('h2', {className: place === 0 ? 'first' : 'second'}, `Region ${region}`),
      make(
          'p', {}, `Dimension ${own.dimension}. Mean cost ${meanText(own)}${least}. `,
          button('Show in the tree', () => reveal(region), 'link')),
      own.capped > 0 ?
          make('p', {className: 'warning'}, `The cap on rounds cuts ${own.capped} of its costs short.`) :
          [],
      own.factors.map(describeFactor), make('h3', {}, 'Costs and decisions'),
      data.instances.map(
          (name, instance) =>
              folded(`${name}: cost ${own.costs[instance]}`, () => decisionsOf(region, instance))));
}

// Two regions part at their last common vertex in the tree.
function describeParting() {
  const paths = picked.map(pathTo);
  const depth = paths[0].findIndex((vertex, index) => vertex !== paths[1][index]);
  const at = data.tree[paths[0][depth - 1]].at;
  const steps =
      picked.map(region => stepsOf(region, at[0]).find(step => step.round === at[1] && step.type === at[2]));
  const sides = picked.map((region, place) => {
    const {action, condition} = data.tree[paths[place][depth]];
    const label = steps[place] && steps[place].label !== `action ${action}` ? ` (${steps[place].label})` : '';
    return make(
        'p', {className: place === 0 ? 'first' : 'second'},
        `Region ${region} takes action ${action}${label}, as ${condition}.`);
  });
  const costs = data.instances.map(
      (name, instance) => [name, ...picked.map(region => data.regions[region].costs[instance])]);
  const differing = costs.filter(([, first, second]) => first !== second);
  return make(
      'div', {id: 'parting'}, make('h2', {}, 'Where they part'),
      make('p', {}, `First at ${decisionText(at)}.`),
      steps[0] && steps[0].state ? make('p', {className: 'faint'}, `State: ${steps[0].state}`) : [], sides,
      differing.length === 0 ?
          make('p', {}, 'All their costs are equal.') :
          longTable(
              ['cost that differs', ...picked.map(region => `#region ${region}`)], differing, row => row));
}

function showPicked() {
  const hints = [
    'Click a region, on the map or in a list, to see its walls, witness, costs and decisions.',
    'Pick a second region to see where the two part.', 'Another pick replaces the second region.'
  ];
  const panel = document.getElementById('details');
  panel.replaceChildren(
      make(
          'p', {className: 'faint'}, `${hints[picked.length]} `,
          picked.length > 0 ? button('Clear', () => pick()) : []),
      ...(picked.length === 2 ? [describeParting()] : []), ...picked.map(describeRegion));
  panel.scrollTop = 0;
  outlinePicked();
}

// Picking a region again drops it.
function pick(region) {
  if (region === undefined) {
    picked = [];
  } else {
    picked =
        picked.includes(region) ? picked.filter(other => other !== region) : [...picked.slice(0, 1), region];
  }
  showPicked();
}

// The map

const map = document.querySelector('#map svg');

function outlinePicked() {
  if (!map) return;
  for (const old of map.querySelectorAll('.picked')) old.remove();
  picked.forEach((region, place) => {
    for (const [stroke, width] of [['#000', 5], [place === 0 ? '#e69f00' : '#cc79a7', 3]]) {
      for (const shape of map.querySelectorAll(`[data-region="${region}"]`)) {
        const copy = shape.cloneNode(true);
        copy.removeAttribute('data-region');
        copy.classList.add('picked');
        Object.assign(
            copy.style, {stroke, strokeWidth: shape.hasAttribute('paint-order') ? 1.6 * width : width});
        // An area stays below the star and the regions that are points.
        map.insertBefore(copy, shape.hasAttribute('paint-order') ? map.querySelector('.markers') : null);
      }
    }
  });
}

function setUpMap() {
  const box = map.viewBox.baseVal;
  const whole = {x: box.x, y: box.y, width: box.width, height: box.height};
  const pointOf = event =>
      new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM().inverse());
  const zoom = (factor, {x, y} = {x: box.x + box.width / 2, y: box.y + box.height / 2}) => {
    const shrink = Math.max(box.width / whole.width / factor, 1 / 256);
    const ratio = shrink * whole.width / box.width;
    Object.assign(box, shrink > 0.99 ? whole : {
      x: x + (box.x - x) * ratio,
      y: y + (box.y - y) * ratio,
      width: box.width * ratio,
      height: box.height * ratio
    });
    map.style.setProperty('--shrink', Math.min(shrink, 1));
    map.classList.toggle('zoomed', shrink <= 0.99);
  };
  let grip;
  let travel = 0;
  map.onpointerdown = event => [grip, travel] = [pointOf(event), 0];
  map.onpointermove = event => {
    if (!grip || event.buttons !== 1 || !map.classList.contains('zoomed')) return;
    const point = pointOf(event);
    travel += Math.hypot(event.movementX, event.movementY);
    Object.assign(box, {x: box.x + grip.x - point.x, y: box.y + grip.y - point.y});
  };
  map.onclick = event => {
    const shape = event.target.closest('[data-region]');
    if (shape && travel < 5) pick(Number(shape.dataset.region));
  };
  map.onwheel = event => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.4 : 1 / 1.4, pointOf(event));
  };
  map.before(make(
      'p', {className: 'controls'}, button('Zoom in', () => zoom(2)), button('Zoom out', () => zoom(1 / 2)),
      button('Whole map', () => zoom(1 / 1024)),
      make('span', {className: 'faint'}, 'Ctrl and the wheel zoom too; drag to move.')));
}

// The list of regions, a page at a time

function setUpList() {
  const pageSize = 20;
  const byNumber = data.regions.map((_, region) => region);
  const orders = {
    'by mean cost':
        [...byNumber].sort((first, second) => data.regions[first].cheaper - data.regions[second].cheaper),
    'by number': byNumber,
  };
  const order = make(
      'select', {ariaLabel: 'Order', onchange: () => show(0)},
      Object.keys(orders).map(name => make('option', {}, name)));
  const range = make('span', {});
  const holder = make('div', {});
  let start = 0;
  const shortened = text => text.length > 48 ? `${text.slice(0, 47)}…` : text;
  const rowOf = region => {
    const own = data.regions[region];
    return [
      regionLink(region, region), own.dimension, meanText(own), shortened(own.costs.join(' ')),
      shortened(own.factors.map(factor => factor.witness).join('; '))
    ];
  };
  function show(first) {
    if (first < 0 || first >= Math.max(byNumber.length, 1)) return;
    start = first;
    const shown = orders[order.value].slice(start, start + pageSize);
    range.textContent = `${shown.length > 0 ? start + 1 : 0} to ${start + shown.length} of ${
        byNumber.length}${data.hasAllRegions ? '' : ' found'}`;
    holder.replaceChildren(
        table(['#region', '#dimension', '#mean cost', 'costs', 'witness'], shown.map(rowOf)));
  }
  const finder = make('input', {
    type: 'number',
    min: 0,
    max: byNumber.length - 1,
    required: true,
    placeholder: 'region',
    ariaLabel: 'Region'
  });
  const onsubmit = event => {
    event.preventDefault();
    pick(finder.valueAsNumber);
  };
  document.getElementById('regions').append(
      make(
          'form', {className: 'controls', onsubmit}, order, button('Previous', () => show(start - pageSize)),
          button('Next', () => show(start + pageSize)), range, finder, make('button', {}, 'Pick')),
      holder);
  show(0);
}

// The execution tree, unfolded on demand

const treeHolder = make('div', {});
const treeItems = new Map();

function treeItem(index) {
  const vertex = data.tree[index];
  const edge = 'parent' in vertex ?
      [`action ${vertex.action} `, make('span', {className: 'faint'}, `if ${vertex.condition}`), ' → '] :
      [];
  let item = make('span', {}, edge, 'undecided');
  if ('region' in vertex)
    item = make(
        'span', {}, edge, regionLink(vertex.region), `, mean cost ${meanText(data.regions[vertex.region])}`);
  if ('at' in vertex)
    item = folded([...edge, decisionText(vertex.at)], () => make('ul', {}, children[index].map(treeItem)));
  treeItems.set(index, item);
  return make('li', {}, item);
}

// Browsers limit nesting, so a deep path is shown from some way above its leaf.
function reveal(region) {
  const whole = pathTo(region);
  const path = whole.slice(-60);
  const cut = path.length < whole.length ?
      [make(
          'p', {}, `${whole.length - path.length} decisions are above these. `,
          button('Back to the root', showRoot, 'link'))] :
      [];
  treeHolder.replaceChildren(...cut, make('ul', {}, treeItem(path[0])));
  for (const vertex of path.slice(0, -1)) treeItems.get(vertex).unfold();
  const leaf = treeItems.get(leaves[region]);
  leaf.className = picked[0] === region ? 'first' : 'second';
  leaf.scrollIntoView({block: 'center'});
}

function showRoot() {
  treeHolder.replaceChildren(make('ul', {}, treeItem(0)));
  if ('at' in data.tree[0]) treeItems.get(0).unfold();
}

if (map) setUpMap();
setUpList();
document.getElementById('tree').append(treeHolder);
if (data.tree.length > 0) showRoot();
showPicked();
