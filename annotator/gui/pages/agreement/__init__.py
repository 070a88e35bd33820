from annotator.gui.pages.agreement.page import AgreementPage

__all__ = ["AgreementPage"]
