"""What pupils have done, as sentences, a spreadsheet or a page. No norms, and no diagnosis."""
