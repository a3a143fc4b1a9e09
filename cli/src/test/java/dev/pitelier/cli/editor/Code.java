package dev.pitelier.cli.editor;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;

/** The code editor that is in front. */
public final class Code extends Area {
    Code(Page page) {
        super(page.locator(".cm-editor:visible").first());
    }

    /** Selects the first place where this text stands. */
    public void select(String text) {
        shows(text);
        root.locator(".cm-content").evaluate("""
                (content, text) => {
                    const line = [...content.querySelectorAll('.cm-line')].find(each => each.textContent.includes(text));
                    const place = (offset) => {
                        const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
                        while (texts.nextNode() && offset > texts.currentNode.length) offset -= texts.currentNode.length;
                        return [texts.currentNode, offset];
                    };
                    const start = line.textContent.indexOf(text);
                    content.focus();
                    getSelection().setBaseAndExtent(...place(start), ...place(start + text.length));
                    return new Promise(read => requestAnimationFrame(() => requestAnimationFrame(read)));
                }""", text);
    }

    public void replace(String text, String replacement) {
        select(text);
        paste(replacement);
    }

    public void replaceAll(String replacement) {
        root.locator(".cm-content").press("Control+a");
        paste(replacement);
    }

    public void paste(String text) {
        root.locator(".cm-content").evaluate("""
                (content, text) => {
                    const clipboardData = new DataTransfer();
                    clipboardData.setData('text/plain', text);
                    content.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true}));
                }""", text);
    }

    /** Types the start of a name, and takes the whole from the list that is offered. */
    public void complete(String start, String whole) {
        page.keyboard().type(start);
        page.locator(".cm-completionLabel")
                .and(page.getByText(whole, new Page.GetByTextOptions().setExact(true)))
                .first()
                .click();
    }

    public Locator activeLine() {
        return root.locator(".cm-activeLine");
    }
}
