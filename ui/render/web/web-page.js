// Heddle worked out every figure when it wrote the page. This only chooses which of them to show.
'use strict';

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
function all(selector, within = document) {
    return Array.from(within.querySelectorAll(selector));
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
function one(selector, within = document) {
    return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * A browser may refuse to store anything for a file, and the page then does without.
 * @param {string} key
 * @param {string} [value] to keep, if one is given
 */
function remembered(key, value) {
    const name = `heddle\n${one('h1').textContent}\n${key}`;
    try {
        if (value !== undefined)
            localStorage.setItem(name, value);
        return localStorage.getItem(name);
    } catch (refusal) {
        return null;
    }
}

const parts = /** @type {HTMLTemplateElement[]} */ (all('#parts > template'));
const weaves = all('.weave');
const casters = all('.gauges');
const picker = /** @type {HTMLSelectElement | null} */ (document.querySelector('#caster'));
const search = /** @type {HTMLInputElement} */ (one('#search'));

/** @param {HTMLElement} gauge */
function sliderOf(gauge) {
    return /** @type {HTMLInputElement} */ (one('input', gauge));
}

/**
 * The last gauge varies fastest.
 * @param {HTMLElement} caster
 */
function stateOf(caster) {
    return all('.gauge', caster).map(sliderOf)
        .reduce((state, slider) => state * (Number(slider.max) + 1) + slider.valueAsNumber, 0);
}

/**
 * Nothing while the gauges stand where the page's own notes say.
 * @param {HTMLElement} caster
 */
function changesOf(caster) {
    const moved = all('.gauge', caster).filter(gauge => sliderOf(gauge).value !== sliderOf(gauge).defaultValue);
    const words = moved.map(gauge => (one('span', gauge).textContent || '').trim());
    return moved.length ? `${caster.dataset.changed} ${words.join(', ')}.` : '';
}

/**
 * @param {HTMLElement} weave
 * @param {HTMLElement} table
 */
function fill(weave, table) {
    const caster = casters[Number(table.dataset.caster)];
    const variant = Number((table.getAttribute('value') || '').split(' ')[stateOf(caster)]);
    const numbers = (table.dataset.variants || '').split(',')[variant].split(' ');
    all('.slot', weave).forEach((slot, position) => {
        if (slot.dataset.part === numbers[position])
            return;
        slot.dataset.part = numbers[position];
        slot.textContent = '';
        slot.append(parts[Number(numbers[position])].content.cloneNode(true));
    });
    one('.changes', weave).textContent = changesOf(caster);
}

/** @param {HTMLElement} weave */
function chosenTable(weave) {
    return all(`data[data-caster="${picker ? picker.selectedIndex : 0}"]`, weave)[0];
}

function showFigures() {
    for (const weave of weaves) {
        const table = chosenTable(weave) || all('data[data-usual]', weave)[0];
        if (table)
            fill(weave, table);
    }
    for (const caster of casters)
        for (const reset of all('.reset', caster))
            reset.toggleAttribute('disabled', !changesOf(caster));
}

/**
 * Without case or accents.
 * @param {string} text
 */
function folded(text) {
    return text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '').replace(/’/g, '\'').toLowerCase();
}

function showFound() {
    const wanted = folded(search.value).split(/\s+/);
    for (const weave of weaves) {
        const words = folded(all('.words', weave).map(part => part.textContent).join(' '));
        weave.hidden = !wanted.every(word => words.includes(word));
    }
    one('#others-title').hidden = all('#others > .weave').every(weave => weave.hidden);
    one('#none').hidden = weaves.some(weave => !weave.hidden);
}

function showCaster() {
    casters.forEach((caster, position) => {
        caster.hidden = position !== (picker ? picker.selectedIndex : 0) || !all('.gauge', caster).length;
    });
    if (picker)
        for (const weave of weaves)
            one(chosenTable(weave) ? '#list' : '#others').append(weave);
    showFigures();
    showFound();
}

/**
 * A gauge is remembered by its text, which still means the same on a page that was exported later.
 * @param {HTMLElement} gauge
 * @param {string} key
 */
function connectGauge(gauge, key) {
    const slider = sliderOf(gauge);
    const texts = all('i', gauge).map(stop => stop.textContent || '');
    const names = texts.map((text, position) =>
        texts.indexOf(text) === texts.lastIndexOf(text) ? text.split(' / ')[0] : `#${position}`);
    const show = () => {
        one('output', gauge).textContent = texts[slider.valueAsNumber];
        slider.setAttribute('aria-valuetext', texts[slider.valueAsNumber]);
        slider.style.setProperty('--filled', `${100 * slider.valueAsNumber / Number(slider.max)}%`);
    };
    const position = names.indexOf(remembered(key) || '');
    if (position >= 0)
        slider.valueAsNumber = position;
    show();
    slider.addEventListener('input', () => {
        remembered(key, slider.value === slider.defaultValue ? '' : names[slider.valueAsNumber]);
        show();
        showFigures();
    });
    for (const button of all('button', gauge))
        button.addEventListener('click', () => move(slider, slider.valueAsNumber + Number(button.dataset.by)));
}

/**
 * @param {HTMLInputElement} slider
 * @param {number} position
 */
function move(slider, position) {
    slider.valueAsNumber = position;
    slider.dispatchEvent(new Event('input'));
}

function connectWeaves() {
    casters.forEach((caster, position) => {
        const gauges = all('.gauge', caster);
        for (const gauge of gauges)
            connectGauge(gauge, `${caster.dataset.name || position}\n${gauge.dataset.field}`);
        for (const reset of all('.reset', caster))
            reset.addEventListener('click', () =>
                gauges.map(sliderOf).forEach(slider => move(slider, Number(slider.defaultValue))));
    });
    if (picker) {
        picker.selectedIndex = Math.max(0, Array.from(picker.options).findIndex(
            option => option.value === remembered('caster')));
        picker.addEventListener('change', () => {
            remembered('caster', picker.value);
            showCaster();
        });
    }
    search.addEventListener('input', showFound);
    showCaster();
}

function connectElements() {
    /** @type {HTMLElement[]} oldest first */
    let pressed = [];
    const show = () => {
        const chosen = pressed.map(button => Number(button.getAttribute('value'))).sort((a, b) => a - b).join(' ');
        for (const button of all('.choices button'))
            button.setAttribute('aria-pressed', String(pressed.includes(button)));
        for (const pairing of all('.pairing')) {
            pairing.hidden = pairing.dataset.of !== chosen;
            pairing.toggleAttribute('open', !pairing.hidden);
        }
    };
    for (const group of all('.choices')) {
        for (const button of all('button', group)) {
            button.addEventListener('click', () => {
                const rivals = pressed.filter(other => group.contains(other));
                const leaving = pressed.includes(button) ? button :
                    rivals.length === Number(group.dataset.most) ? rivals[0] : null;
                pressed = [...pressed, button].filter(other => other !== leaving);
                show();
                for (const pairing of all('.pairing[open]'))
                    if (pressed.length > 1)
                        pairing.scrollIntoView({block: 'nearest'});
            });
        }
    }
    show();
}

// One page shows at a time, and the address says which, so that Back works.
function showPage() {
    const target = document.getElementById(location.hash.slice(1));
    const shown = (target && target.closest('.page')) || one('.page');
    for (const page of all('.page'))
        page.hidden = page !== shown;
    for (const link of all('nav a'))
        link.setAttribute('aria-current', String(link.getAttribute('href') === `#${shown.id}`));
    if (target && weaves.includes(target)) {
        search.value = '';
        showFound();
        target.toggleAttribute('open', true);
        target.scrollIntoView();
    } else {
        scrollTo(0, 0);
    }
}

document.documentElement.classList.add('with-script');
connectWeaves();
connectElements();
showPage();
addEventListener('hashchange', showPage);
addEventListener('beforeprint', () => weaves.forEach(weave => weave.toggleAttribute('open', true)));
