'use strict';

// Uses a report as a reader would, and notes what it shows for report_test.cpp. That file defines `task`:
//   clicks  points of the triangle, as weights, to click one at a time
//   pairs   regions to pick by their numbers, two at a time
/* global task */

const seen = {
  errors: [],
  clicks: [],
  pairs: []
};
const texts =
    (selector, root = document) => [...root.querySelectorAll(selector)].map(element => element.textContent);
const press =
    text => [...document.querySelectorAll('button')].find(button => button.textContent === text).click();

// The triangle is 290 points wide, with the first weight's corner at the bottom left and the last one's on
// top.
function clickWeights(weights) {
  const svg = document.querySelector('#map svg');
  const [, second, third] = weights.map(weight => weight / (weights[0] + weights[1] + weights[2]));
  const {x, y} = new DOMPoint(290 * (second + third / 2), 145 * Math.sqrt(3) * (1 - third))
                     .matrixTransform(svg.getScreenCTM());
  document.elementFromPoint(x, y).dispatchEvent(new MouseEvent('click', {bubbles: true}));
}

function pickNumber(region) {
  document.querySelector('#regions input').value = region;
  press('Pick');
}

function readRegion() {
  const panel = document.querySelector('#details .region');
  for (const details of panel.querySelectorAll('details')) details.unfold();
  return {
    heading: texts('h2', panel)[0],
    witness: texts('.witness', panel)[0],
    walls: texts('.walls li', panel),
    costs: texts('summary', panel),
    chosen: [...panel.querySelectorAll('details')].map(details => texts('td:nth-child(5)', details)),
    outlined: document.querySelectorAll('#map .picked').length > 0,
  };
}

try {
  seen.elements = document.querySelectorAll('main *:not(svg *)').length;
  for (const weights of task.clicks) {
    clickWeights(weights);
    seen.clicks.push(readRegion());
    press('Clear');
  }
  for (const pair of task.pairs) {
    pair.forEach(pickNumber);
    press('Show in the tree');
    seen.pairs.push({parting: texts('#parting p'), inTree: texts('#tree .first button')});
    press('Clear');
  }
  press('Next');
  seen.range = texts('#regions form span')[0];
  seen.drawn =
      new Set([...document.querySelectorAll('[data-region]')].map(shape => shape.dataset.region)).size;
  seen.labels = texts('#map text');
  seen.injected = document.querySelectorAll('#x').length;
  seen.loaded = performance.getEntriesByType('resource').length;
} catch (error) {
  seen.errors.push(String(error.stack));
}
document.documentElement.textContent = `seen:${encodeURIComponent(JSON.stringify(seen))}:seen`;
