"use strict";(()=>{var Ef=Object.defineProperty;var Mf=(e,t)=>{for(var n in t)Ef(e,n,{get:t[n],enumerable:!0})};var Ar=new Set,Zc,el=()=>{};function tl(e){el=e}function _r({done:e,total:t}){Zc=e<t?{doing:"Reading the past, just this once",done:e,total:t}:void 0}function Xc(){let e=[...Ar].filter(({began:t})=>performance.now()-t>=1e3);el(e.findLast(({step:t})=>t)??(e[0]&&{...e[0],step:Zc}))}async function Jt(e){let t={began:performance.now()},n=setInterval(Xc,250);Ar.add(t);try{return await e(o=>t.step=o)}finally{clearInterval(n),Ar.delete(t),Xc()}}var Mt="storyfold:",nl=!0;function ol(){nl=!1}function To(e,t){try{return e()}catch{return t}}var U=(e,t)=>To(()=>JSON.parse(localStorage.getItem(Mt+e)??"null"),null)??t,D=(e,t)=>nl&&To(()=>sl(localStorage,e,t),!1);function sl(e,t,n){return n===void 0?e.removeItem(Mt+t):e.setItem(Mt+t,JSON.stringify(n)),!0}var Ao=e=>To(()=>Object.keys(localStorage),[]).filter(t=>t.startsWith(Mt+e)).map(t=>t.slice(Mt.length));function Rn(e){addEventListener("storage",({key:t})=>t?.startsWith(Mt)&&e(t.slice(Mt.length)))}function Ae(e){return U("seats",[]).filter(t=>!e||t.campaign===e)}var In=e=>Ae(e).filter(({refused:t})=>!t),Pn=(e,t)=>e.campaign===t.campaign&&e.seat===t.seat;function Qt(e){let t=Ae().filter(n=>!Pn(n,e));return D("seats",[e,...t])}function ys(e){let t=Ae().filter(n=>!e(n));D("seats",t)}var de=e=>`#${new URLSearchParams(e)}`;function il(e){D("seats",void 0);for(let t of Ao(""))t!==e&&D(t,void 0)}var Xt=e=>new Set(e.map(({name:t})=>t)).size>1||new Set(e.map(({campaign:t})=>t)).size<e.length;function vs(e,t){let n=To(()=>!!sessionStorage.getItem(Mt+e),!1);return To(()=>sl(sessionStorage,e,t||void 0),!1),n}var te=class extends Error{constructor({code:t,message:n,field:o},s){super(n),this.code=t,this.field=o,this.value=o?.split(".").reduce((i,r)=>Object(i)[r],s)}},ee=(e,t)=>new te({code:"malformed",message:e,field:t}),Zt={code:"unavailable",message:"The server cannot be reached. Try again in a moment."},Nn=["unavailable","rate_limited"],rl=({status:e})=>e>=200&&e<300,$t=e=>new Promise(t=>setTimeout(t,e)),yt=()=>crypto.getRandomValues(new Uint32Array(4)).join("-"),Cf=1e3,_o=U("unanswered",{request:"",key:""}),xe=class{constructor(t,n=""){this.key=t,this.campaign=n}async json(t,n,o,s){return JSON.parse((await this.request(t,n,o,s)).response)}async request(t,n={},o=void 0,{headers:s,isFile:i,signal:r,follow:a}={}){let[c,d]=t.split(" "),h=new URL(d.replace(/^\./,`api/campaigns/${encodeURIComponent(this.campaign)}`).replace(/{(\w+)}/g,(u,$)=>encodeURIComponent(String(n[$]))),location.href);for(let[u,$]of Object.entries(n))$!==void 0&&!d.includes(`{${u}}`)&&h.searchParams.set(u,String($));let m=new XMLHttpRequest;m.open(c,h),m.responseType=i?"blob":"text";let g=o instanceof Blob?"application/octet-stream":"application/json";for(let u of Object.entries({Authorization:`Bearer ${this.key}`,"Content-Type":g,...s}))m.setRequestHeader(...u);if(r?.throwIfAborted(),r?.addEventListener("abort",()=>m.abort()),await Jt(u=>(m.upload.onprogress=({loaded:$,total:k})=>u(o instanceof Blob&&$<k?{doing:"Sending",done:$,total:k}:void 0),m.onprogress=$=>a&&rl(m)&&u(a(m,$)),m.send(o instanceof Blob?o:JSON.stringify(o)),new Promise($=>m.onloadend=$))),rl(m))return m;throw new te(await new Response(m.response).json().catch(()=>Zt),o)}async lines(t,n,o,s,i){let r=({responseText:d})=>d.split(`
`).slice(0,-1),a=d=>i(JSON.parse(r(d).at(-1)??"{}")),c=r(await this.request(t,n,o,{signal:s,follow:a})).map(d=>JSON.parse(d));if(c.at(-1)?.refused)throw new te(c.at(-1).refused);return c}async once(t,n,o){let s=JSON.stringify([this.campaign,t,n,o instanceof File?o.size:o]);_o.request!==s&&(_o={request:s,key:yt()}),D("unanswered",_o);let{key:i}=_o,r=await Jt(a=>{let d=setInterval(async()=>{let{done:m,total:g}=await this.json("GET api/progress",{key:i}).catch(()=>({done:0,total:0}));g&&a({doing:"Making the campaign",done:m,total:g})},Cf),h={"Idempotency-Key":i};return this.json(t,n,o,{headers:h}).finally(()=>clearInterval(d))});return _o={request:"",key:""},D("unanswered",void 0),r}works(){return this.json("GET ./timeline",{limit:1}).then(()=>!0,t=>t.code==="forbidden"?!1:Promise.reject(t))}async download(t,n){let o=await this.request(t,n,void 0,{isFile:!0,follow:(r,{loaded:a,total:c})=>({doing:"Downloading",done:a,total:c,isBytes:!0})}),s=o.getResponseHeader("Content-Disposition")?.split("UTF-8''")[1]??"storyfold",i=URL.createObjectURL(o.response);Object.assign(document.createElement("a"),{href:i,download:decodeURIComponent(s)}).click(),setTimeout(()=>URL.revokeObjectURL(i),6e4)}};var al=new xe(""),Ln=()=>Array.from(crypto.getRandomValues(new Uint8Array(20)),e=>e.toString(16).padStart(2,"0")).join(""),cl=e=>e.json("PUT api/device/{campaign_id}",{campaign_id:e.campaign}).catch(()=>{});async function xs(){if(Or().length)return[];let{seats:e}=await al.json("GET api/device/seats").catch(()=>({seats:[]})),t=Ae().filter(o=>!(o.refused&&e.some(s=>Pn(o,s)))),n=e.toReversed().filter(o=>!t.some(s=>Pn(s,o)));return n.length&&D("seats",[...t,...n]),e.toReversed()}var Or=()=>[U("forgetting",[])].flat();async function Oo({campaign:e,seat:t}){if(D("forgetting",[...Or(),{campaign:e,seat:t}]),!e)il("forgetting"),Rf().catch(()=>{});else{let n=o=>o.campaign===e&&o.seat===(t??o.seat);for(let o of Ae().filter(n)){let s=U(`${e}:${o.seat}:push`,"");s&&t&&new xe(o.key,e).json("DELETE ./push",{device:s}).catch(()=>{})}ys(n);for(let o of Ao(`${e}:${t?`${t}:`:""}`))D(o,void 0)}await Er()}async function Rf(){await(await(await navigator.serviceWorker?.getRegistration())?.pushManager?.getSubscription())?.unsubscribe()}async function Er(){await Promise.all(Or().map(({campaign:e,seat:t})=>al.json("DELETE api/device/seats",{campaign:e,seat:t}))).then(()=>D("forgetting",void 0),()=>{})}var ks=document.querySelector("meta[name=release]")?.getAttribute("content"),ll=()=>navigator.serviceWorker?.register("worker.js").catch(()=>{});async function pl(){let t=(await fetch(".",{method:"HEAD",cache:"no-store"}).catch(()=>{}))?.headers.get("Storyfold-Release");return!!t&&t!==ks}var dl=()=>!1;function Mr(e){dl=e}var ml=()=>dl()||location.reload();var If=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u202b\u202e]/u,x=e=>If.test(e)?`\u2068${e}\u2069`:e,L=e=>`\u201C${x(e)}\u201D`,Ye=e=>e.normalize("NFKD").replace(new RegExp("\\p{M}","gu"),"").toLowerCase(),vt=(e,{start:t,end:n}={})=>Array.from(e).slice(t,n).join("");var Rt=e=>Array.isArray(e)?e:e===!0?["on"]:e===!1?[]:[String(e??"")],bs=(e=[])=>JSON.stringify(e.map(t=>t.trim()).filter(Boolean).sort()),Eo=class{constructor(t,n,o){this.values=t,this.original=n,this.data=o}all=t=>this.values[t]??[];text=t=>this.all(t)[0]?.trim()??"";held=t=>this.all(t)[0]??String(this.original?.[t]??"");optional=t=>this.text(t)||void 0;lines=t=>this.text(t).split(`
`).map(n=>n.trim()).filter(Boolean);number=t=>Number(this.text(t));optionalNumber=t=>this.text(t)?this.number(t):void 0;has=t=>this.all(t).length>0;file=t=>this.data?.get(t);isChanged=t=>bs(this.all(t))!==bs(Rt(this.original?.[t]));changed=t=>this.isChanged(t)?this.text(t):void 0;get version(){return this.original?.version}},It=class extends Eo{static sending;title="";words=[];chosen=[];rescue=!1;isKept=!0;isTouched=!1;isUnsaved=!1;isDrawn=!1;isBusy=!1;lost=[];tickets=[];problem;constructor(t){super({}),this.name=t}get saved(){let{name:t,title:n,values:o,original:s,words:i,chosen:r,rescue:a}=this;return structuredClone({name:t,title:n,values:o,original:s,words:i,chosen:r,rescue:a})}set(t,n){this.values[t]=[n],this.chosen=this.chosen.filter(o=>o.name!==t),this.save()}save(t){Object.assign(this,t,{isTouched:!0,isUnsaved:!1}),this.isKept&&D(Ct+this.name,this.saved)}release(){this.isTouched=this.isUnsaved=!1,D(Ct+this.name,void 0)}discard(){this.release(),Object.assign(this,{values:{},original:void 0,words:[],chosen:[],lost:[],problem:void 0})}clearWords(){for(let{name:t}of this.words)delete this.values[t];this.words=[],this.save()}overtakenIn(t){return Object.keys({...this.original,...t}).filter(o=>o!=="version").filter(o=>bs(Rt(t[o]))!==bs(Rt(this.original?.[o])))}},Ct="form::",jn=new Map;function ge(e){let t=jn.get(e)??hl(new It(e));return jn.set(e,t),t}function hl(e){let t=U(Ct+e.name,void 0);return t?Object.assign(e,t,{isTouched:!0}):e}var Cr=e=>[...jn.values()].filter(({name:t})=>t.startsWith(e)),Mo=()=>[...jn.values()].filter(({isTouched:e,isDrawn:t,words:n})=>e&&!t&&n.length);function ul(){for(let e of jn.values())!e.isDrawn&&!(e.isTouched&&e.isKept)&&jn.delete(e.name),e.isDrawn=!1}function fl(e,t){Ct=`form:${e}:`;for(let n of Ao(Ct))ge(n.slice(Ct.length));Rn(n=>{if(!n.startsWith(Ct))return;let o=ge(n.slice(Ct.length));U(n,void 0)?hl(o):o.discard(),t()})}var Bn=e=>[...e.querySelectorAll(":is(input:not([type=file]), textarea, select)[name]")],Pt=(e,t)=>document.querySelector(`[data-draft="${CSS.escape(e.name)}"] [name="${CSS.escape(t)}"]`),Ss=({type:e})=>e==="checkbox"||e==="radio",Gn=({type:e})=>e==="text"||e==="textarea",en=e=>e.ariaLabel??e.closest("label")?.querySelector(".name")?.textContent??"",gl=e=>Map.groupBy(Bn(e),({name:t})=>t);function Pf(e){if(!(e instanceof HTMLSelectElement))return Ss(e)?e.defaultChecked?[e.value]:[]:[e.defaultValue];let t=[...e.options];return[(t.find(({defaultSelected:n})=>n)??t[0])?.value??""]}var wl=({original:e},t,n)=>e&&t in e?Rt(e[t]):n.flatMap(Pf);function Nf(e){let{name:t}=e;return e instanceof HTMLSelectElement?[...e.options].map(({value:n,text:o,selected:s})=>({name:t,value:n,label:o,isChosen:s})):Ss(e)?[{name:t,value:e.value,label:en(e),isChosen:e.checked}]:[]}function Rr(e,t){t.words=[];for(let[n,o]of gl(e)){let[s]=o;t.values[n]=o.filter(i=>i.checked||!Ss(i)).map(({value:i})=>i),Gn(s)&&s.value.trim()&&s.value!==wl(t,n,o)[0]&&t.words.push({name:n,value:s.value,label:en(s)})}}function $l(e,t){for(let[n,o]of gl(e)){t.values[n]??=wl(t,n,o);let s=t.values[n];for(let[i,r]of o.entries())r.readOnly=t.isBusy,Ss(r)?r.checked=s.includes(r.value):r.value!==(s[i]??"")&&Lf(r,s[i]??"")}}function yl(e,t){let n=Bn(e).flatMap(Nf),o=t.lost.length;return t.lost=t.chosen.filter(s=>!n.some(({name:i,value:r})=>i===s.name&&r===s.value)),t.chosen=[...t.lost,...n.filter(({isChosen:s})=>s)],o!==t.lost.length}function vl(e,{problem:t,name:n}){let o=e.querySelector(".problem");if(o?.textContent===t?.message)return;o?.remove();let s=Bn(e),i=s.find(d=>d.name===t?.field),r=`problem-${encodeURIComponent(n)}`;for(let d of s)d.ariaInvalid=d===i?"true":null,d===i?d.setAttribute("aria-describedby",r):d.removeAttribute("aria-describedby");if(!t)return;let a=Object.assign(document.createElement("p"),{id:r,className:"problem",role:"alert"});a.textContent=t.message;let c=i?.closest(".pair, fieldset")??i?.closest("label");c?c.after(a):e.append(a),i?.closest("details")?.setAttribute("open",""),i?.focus(),a.scrollIntoView({block:"nearest"})}function Lf(e,t){let[n,o]=[e.value,e===document.activeElement&&Gn(e)?e.selectionStart:null];if(e.value=t,o===null)return;let s=t.startsWith(n.slice(0,o))?o:Math.max(0,o+t.length-n.length);n&&e.setSelectionRange(s,s)}var Pr=globalThis,xl=e=>e,Ts=Pr.trustedTypes,kl=Ts?Ts.createPolicy("lit-html",{createHTML:e=>e}):void 0,Nr="$lit$",xt=`lit$${Math.random().toFixed(9).slice(2)}$`,Lr="?"+xt,jf=`<${Lr}>`,on=document,Ro=()=>on.createComment(""),Io=e=>e===null||typeof e!="object"&&typeof e!="function",jr=Array.isArray,Ol=e=>jr(e)||typeof e?.[Symbol.iterator]=="function",Ir=`[ 	
\f\r]`,Co=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,bl=/-->/g,Sl=/>/g,tn=RegExp(`>|${Ir}(?:([^\\s"'>=/]+)(${Ir}*=${Ir}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Tl=/'/g,Al=/"/g,El=/^(?:script|style|textarea|title)$/i,Br=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),l=Br(1),qe=Br(2),jk=Br(3),De=Symbol.for("lit-noChange"),j=Symbol.for("lit-nothing"),_l=new WeakMap,nn=on.createTreeWalker(on,129);function Ml(e,t){if(!jr(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return kl!==void 0?kl.createHTML(t):t}var Cl=(e,t)=>{let n=e.length-1,o=[],s,i=t===2?"<svg>":t===3?"<math>":"",r=Co;for(let a=0;a<n;a++){let c=e[a],d,h,m=-1,g=0;for(;g<c.length&&(r.lastIndex=g,h=r.exec(c),h!==null);)g=r.lastIndex,r===Co?h[1]==="!--"?r=bl:h[1]!==void 0?r=Sl:h[2]!==void 0?(El.test(h[2])&&(s=RegExp("</"+h[2],"g")),r=tn):h[3]!==void 0&&(r=tn):r===tn?h[0]===">"?(r=s??Co,m=-1):h[1]===void 0?m=-2:(m=r.lastIndex-h[2].length,d=h[1],r=h[3]===void 0?tn:h[3]==='"'?Al:Tl):r===Al||r===Tl?r=tn:r===bl||r===Sl?r=Co:(r=tn,s=void 0);let u=r===tn&&e[a+1].startsWith("/>")?" ":"";i+=r===Co?c+jf:m>=0?(o.push(d),c.slice(0,m)+Nr+c.slice(m)+xt+u):c+xt+(m===-2?a:u)}return[Ml(e,i+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),o]},Po=class e{constructor({strings:t,_$litType$:n},o){let s;this.parts=[];let i=0,r=0,a=t.length-1,c=this.parts,[d,h]=Cl(t,n);if(this.el=e.createElement(d,o),nn.currentNode=this.el.content,n===2||n===3){let m=this.el.content.firstChild;m.replaceWith(...m.childNodes)}for(;(s=nn.nextNode())!==null&&c.length<a;){if(s.nodeType===1){if(s.hasAttributes())for(let m of s.getAttributeNames())if(m.endsWith(Nr)){let g=h[r++],u=s.getAttribute(m).split(xt),$=/([.?@])?(.*)/.exec(g);c.push({type:1,index:i,name:$[2],strings:u,ctor:$[1]==="."?_s:$[1]==="?"?Os:$[1]==="@"?Es:rn}),s.removeAttribute(m)}else m.startsWith(xt)&&(c.push({type:6,index:i}),s.removeAttribute(m));if(El.test(s.tagName)){let m=s.textContent.split(xt),g=m.length-1;if(g>0){s.textContent=Ts?Ts.emptyScript:"";for(let u=0;u<g;u++)s.append(m[u],Ro()),nn.nextNode(),c.push({type:2,index:++i});s.append(m[g],Ro())}}}else if(s.nodeType===8)if(s.data===Lr)c.push({type:2,index:i});else{let m=-1;for(;(m=s.data.indexOf(xt,m+1))!==-1;)c.push({type:7,index:i}),m+=xt.length-1}i++}}static createElement(t,n){let o=on.createElement("template");return o.innerHTML=t,o}};function sn(e,t,n=e,o){if(t===De)return t;let s=o!==void 0?n._$Co?.[o]:n._$Cl,i=Io(t)?void 0:t._$litDirective$;return s?.constructor!==i&&(s?._$AO?.(!1),i===void 0?s=void 0:(s=new i(e),s._$AT(e,n,o)),o!==void 0?(n._$Co??=[])[o]=s:n._$Cl=s),s!==void 0&&(t=sn(e,s._$AS(e,t.values),s,o)),t}var As=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:o}=this._$AD,s=(t?.creationScope??on).importNode(n,!0);nn.currentNode=s;let i=nn.nextNode(),r=0,a=0,c=o[0];for(;c!==void 0;){if(r===c.index){let d;c.type===2?d=new Dn(i,i.nextSibling,this,t):c.type===1?d=new c.ctor(i,c.name,c.strings,this,t):c.type===6&&(d=new Ms(i,this,t)),this._$AV.push(d),c=o[++a]}r!==c?.index&&(i=nn.nextNode(),r++)}return nn.currentNode=on,s}p(t){let n=0;for(let o of this._$AV)o!==void 0&&(o.strings!==void 0?(o._$AI(t,o,n),n+=o.strings.length-2):o._$AI(t[n])),n++}},Dn=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,o,s){this.type=2,this._$AH=j,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=o,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=sn(this,t,n),Io(t)?t===j||t==null||t===""?(this._$AH!==j&&this._$AR(),this._$AH=j):t!==this._$AH&&t!==De&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ol(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==j&&Io(this._$AH)?this._$AA.nextSibling.data=t:this.T(on.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:o}=t,s=typeof o=="number"?this._$AC(t):(o.el===void 0&&(o.el=Po.createElement(Ml(o.h,o.h[0]),this.options)),o);if(this._$AH?._$AD===s)this._$AH.p(n);else{let i=new As(s,this),r=i.u(this.options);i.p(n),this.T(r),this._$AH=i}}_$AC(t){let n=_l.get(t.strings);return n===void 0&&_l.set(t.strings,n=new Po(t)),n}k(t){jr(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,o,s=0;for(let i of t)s===n.length?n.push(o=new e(this.O(Ro()),this.O(Ro()),this,this.options)):o=n[s],o._$AI(i),s++;s<n.length&&(this._$AR(o&&o._$AB.nextSibling,s),n.length=s)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let o=xl(t).nextSibling;xl(t).remove(),t=o}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},rn=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,o,s,i){this.type=1,this._$AH=j,this._$AN=void 0,this.element=t,this.name=n,this._$AM=s,this.options=i,o.length>2||o[0]!==""||o[1]!==""?(this._$AH=Array(o.length-1).fill(new String),this.strings=o):this._$AH=j}_$AI(t,n=this,o,s){let i=this.strings,r=!1;if(i===void 0)t=sn(this,t,n,0),r=!Io(t)||t!==this._$AH&&t!==De,r&&(this._$AH=t);else{let a=t,c,d;for(t=i[0],c=0;c<i.length-1;c++)d=sn(this,a[o+c],n,c),d===De&&(d=this._$AH[c]),r||=!Io(d)||d!==this._$AH[c],d===j?t=j:t!==j&&(t+=(d??"")+i[c+1]),this._$AH[c]=d}r&&!s&&this.j(t)}j(t){t===j?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},_s=class extends rn{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===j?void 0:t}},Os=class extends rn{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==j)}},Es=class extends rn{constructor(t,n,o,s,i){super(t,n,o,s,i),this.type=5}_$AI(t,n=this){if((t=sn(this,t,n,0)??j)===De)return;let o=this._$AH,s=t===j&&o!==j||t.capture!==o.capture||t.once!==o.once||t.passive!==o.passive,i=t!==j&&(o===j||s);s&&this.element.removeEventListener(this.name,this,o),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Ms=class{constructor(t,n,o){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=o}get _$AU(){return this._$AM._$AU}_$AI(t){sn(this,t)}},Rl={M:Nr,P:xt,A:Lr,C:1,L:Cl,R:As,D:Ol,V:sn,I:Dn,H:rn,N:Os,U:Es,B:_s,F:Ms},Bf=Pr.litHtmlPolyfillSupport;Bf?.(Po,Dn),(Pr.litHtmlVersions??=[]).push("3.3.3");var No=(e,t,n)=>{let o=n?.renderBefore??t,s=o._$litPart$;if(s===void 0){let i=n?.renderBefore??null;o._$litPart$=s=new Dn(t.insertBefore(Ro(),i),i,void 0,n??{})}return s._$AI(e),s};var kt={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Ie=e=>(...t)=>({_$litDirective$:e,values:t}),_e=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,n,o){this._$Ct=t,this._$AM=n,this._$Ci=o}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var{I:Gf}=Rl,Il=e=>e;var Nl=e=>e.strings===void 0,Pl=()=>document.createComment(""),qn=(e,t,n)=>{let o=e._$AA.parentNode,s=t===void 0?e._$AB:t._$AA;if(n===void 0){let i=o.insertBefore(Pl(),s),r=o.insertBefore(Pl(),s);n=new Gf(i,r,e,e.options)}else{let i=n._$AB.nextSibling,r=n._$AM,a=r!==e;if(a){let c;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(c=e._$AU)!==r._$AU&&n._$AP(c)}if(i!==s||a){let c=n._$AA;for(;c!==i;){let d=Il(c).nextSibling;Il(o).insertBefore(c,s),c=d}}}return n},Nt=(e,t,n=e)=>(e._$AI(t,n),e),Df={},Fn=(e,t=Df)=>e._$AH=t,Ll=e=>e._$AH,Cs=e=>{e._$AR(),e._$AA.remove()};var jl=(e,t,n)=>{let o=new Map;for(let s=t;s<=n;s++)o.set(e[s],s);return o},it=Ie(class extends _e{constructor(e){if(super(e),e.type!==kt.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,n){let o;n===void 0?n=t:t!==void 0&&(o=t);let s=[],i=[],r=0;for(let a of e)s[r]=o?o(a,r):r,i[r]=n(a,r),r++;return{values:i,keys:s}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,o]){let s=Ll(e),{values:i,keys:r}=this.dt(t,n,o);if(!Array.isArray(s))return this.ut=r,i;let a=this.ut??=[],c=[],d,h,m=0,g=s.length-1,u=0,$=i.length-1;for(;m<=g&&u<=$;)if(s[m]===null)m++;else if(s[g]===null)g--;else if(a[m]===r[u])c[u]=Nt(s[m],i[u]),m++,u++;else if(a[g]===r[$])c[$]=Nt(s[g],i[$]),g--,$--;else if(a[m]===r[$])c[$]=Nt(s[m],i[$]),qn(e,c[$+1],s[m]),m++,$--;else if(a[g]===r[u])c[u]=Nt(s[g],i[u]),qn(e,s[m],s[g]),g--,u++;else if(d===void 0&&(d=jl(r,u,$),h=jl(a,m,g)),d.has(a[m]))if(d.has(a[g])){let k=h.get(r[u]),b=k!==void 0?s[k]:null;if(b===null){let R=qn(e,s[m]);Nt(R,i[u]),c[u]=R}else c[u]=Nt(b,i[u]),qn(e,s[m],b),s[k]=null;u++}else Cs(s[g]),g--;else Cs(s[m]),m++;for(;u<=$;){let k=qn(e,c[$+1]);Nt(k,i[u]),c[u++]=k}for(;m<=g;){let k=s[m++];k!==null&&Cs(k)}return this.ut=r,Fn(e,c),De}});var qf={},Rs=Ie(class extends _e{constructor(){super(...arguments),this.ot=qf}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((o,s)=>o===this.ot[s]))return De}else if(this.ot===t)return De;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}});var rt=Ie(class extends _e{constructor(){super(...arguments),this.key=j}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(Fn(e),this.key=t),n}});var Gr=Ie(class extends _e{constructor(e){if(super(e),e.type!==kt.PROPERTY&&e.type!==kt.ATTRIBUTE&&e.type!==kt.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Nl(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===De||t===j)return t;let n=e.element,o=e.name;if(e.type===kt.PROPERTY){if(t===n[o])return De}else if(e.type===kt.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(o))return De}else if(e.type===kt.ATTRIBUTE&&n.getAttribute(o)===t+"")return De;return Fn(e),t}});var p=(e,t)=>e?t(e):j,ie=(e,t)=>it(e,String,t),ze=(e,t)=>it(e,({id:n})=>n,t);var Bl=new WeakMap;function Gl(){if(!CSS.supports("field-sizing","content"))for(let e of document.querySelectorAll("textarea")){let t=`${e.offsetWidth} ${e.value}`;Bl.get(e)!==t&&(Bl.set(e,t),e.style.marginBottom=`${e.offsetHeight}px`,e.style.height="0",e.style.height=`${e.scrollHeight+e.offsetHeight-e.clientHeight}px`,e.style.marginBottom="")}}function Dl(){let[e,{style:t}]=[window.visualViewport,document.documentElement];function n(){let o=e&&e.scale===1&&e.height<innerHeight-1;t.setProperty("--seen-top",o?`${e.offsetTop}px`:"0px"),t.setProperty("--covered",o?`${innerHeight-e.height-e.offsetTop}px`:"0px")}for(let o of["resize","scroll"])e?.addEventListener(o,n)}var Fl="button, a[href], summary, label.tick";var[ql,Ff]=[6,20],Is={timeStamp:-1/0,x:0,y:0},Ps=[],[Ns,Dr]=[Is,Is],an,Lo=e=>e instanceof Element?e.closest(Fl):null,qr=e=>({control:e,meaning:`${e.ariaLabel} ${(e.closest(".rows > li, .tile")??e).textContent}`}),Fr=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),bt=()=>[...document.querySelectorAll("dialog[open]")].at(-1)??document.body;function Ul(){let e=performance.now(),t=[...bt().querySelectorAll(Fl)].flatMap(n=>{let o=n.getBoundingClientRect();if(o.bottom<0||o.top>innerHeight||!o.height)return[];let s=Lo(document.elementFromPoint(o.x+o.width/2,o.y+o.height/2));return s===n?[{...qr(s),box:o}]:[]});Ps=[...Ps.filter(n=>n.time>e-250),{time:e,places:t}]}function Uf(e,t){let{timeStamp:n,x:o,y:s}=e,i=e.pointerType==="mouse",r=Lo(e.target);if(Fr(e,Ns)<=t&&n-Ns.timeStamp<500)return"repeat";let a=Math.max(n-250,i?Dr.timeStamp:0),c=Ps.find(({time:h})=>h>a)?.places.find(({box:h})=>h.left<=o&&o<=h.right&&h.top<=s&&s<=h.bottom),d=c?.control.isConnected&&!bt().contains(c.control);return c&&!d?c:r?qr(r):void 0}function Wf(e,t){let n=e.detail&&an&&Fr(e,an)<=an.slip?an.aim:void 0,o=Lo(e.target);an=void 0;let s=()=>{e.preventDefault(),e.stopImmediatePropagation()};if(n==="repeat"||o?.closest("[aria-busy=true]:not(form)"))return s();let i=n?.control??o;if(i&&e.detail&&(Ns=i.matches(".repeats")?Is:e),!n)return;let r=n.control.isConnected&&qr(n.control).meaning===n.meaning;r&&n.control===o||(s(),r?n.control.click():t())}function Wl(e){let t=(n,o)=>addEventListener(n,o,{capture:!0,passive:n==="wheel"});t("pointermove",n=>{Fr(n,Dr)>ql&&(Dr=n)}),t("pointerdown",n=>{let o=n.pointerType==="mouse"?ql:Ff;an={x:n.x,y:n.y,slip:o,aim:Uf(n,o)}}),t("mousedown",n=>an?.aim==="repeat"&&n.preventDefault()),t("click",n=>Wf(n,e)),t("keydown",n=>n.repeat&&n.key==="Enter"&&Lo(n.target)&&n.preventDefault()),t("input",({target:n})=>{Lo(n)||(Ns=Is)});for(let n of["wheel","pointercancel"])t(n,()=>Ps=[])}var Hf=20,Vl=new Map,Kl=[],Ur=!1,Ls=!1,Wr=!1;addEventListener("beforeinput",()=>{Wr=!0,setTimeout(()=>Wr=!1)},!0);function Ze(e,t="screen"){Vl.set(t,e),E()}function E(){Ur||queueMicrotask(Vf),Ur=!0}function Yl(){Ls||(Ls=!0,setTimeout(()=>{Ls=!1,E()},Hf))}var we=e=>Kl.push(e);function Vf(){Ur=!1;let e=Kf();(Ls||!Wr)&&Ul(),ul();for(let t of["screen","dialogs"])No(Vl.get(t)?.()??j,document.getElementById(t));for(let t of Kl.splice(0))t();Gl(),e()}function Kf(){let e=document.activeElement,t=zl(e),{form:n,name:o,selectionStart:s,selectionEnd:i}=e;return()=>{if(e.isConnected||document.activeElement!==document.body)return;let r=e.matches("textarea")?Pt({name:n?.dataset.draft??""},o):null;re(r??t.findLast(a=>a.isConnected)),r?.setSelectionRange(s,i)}}function re(e){e instanceof HTMLElement&&e.focus({preventScroll:!0})}var Un=e=>e.preventDefault(),ae=e=>(...t)=>{e(...t),E()},et=e=>ae(({target:t})=>e(t));function zl(e){let t=e?.closest("[tabindex]");return t?[...zl(t.parentElement),t]:[]}var Hl=new WeakMap;function $e(e,t,n){let o=Hl.get(e)??new Map;return Hl.set(e,o.set(t,o.get(t)??n())),o.get(t)}var Yf={back:"M19 12H5M11 6l-6 6 6 6",book:"M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5zm0 0v14",close:"M6 6l12 12M18 6L6 18",die:"M6.5 4h11A2.5 2.5 0 0 1 20 6.5v11a2.5 2.5 0 0 1-2.5 2.5h-11A2.5 2.5 0 0 1 4 17.5v-11A2.5 2.5 0 0 1 6.5 4M8.5 8.5v.1M12 12v.1M15.5 15.5v.1",down:"M12 5v14M6 13l6 6 6-6",folder:"M3 6h6l2 2.5h10V19H3z",list:"M4 6l1.5 1.5L8 5M4 12l1.5 1.5L8 11M4 18l1.5 1.5L8 17M12 6.5h8M12 12.5h8M12 18.5h8",lock:"M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",map:"M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",menu:"M4 7h16M4 12h16M4 17h16",minus:"M5 12h14",more:"M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0",next:"M9 6l6 6-6 6",pause:"M9 5v14M15 5v14",people:"M9 11a3.5 3.5 0 1 0-.01 0M2.5 20a6.5 6 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.7a6 6 0 0 1 3.5 5.3",picture:"M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9v.1",plus:"M12 5v14M5 12h14",screen:"M3 7l5-2v13l-5 2zM8 5h8v13H8zM16 5l5 2v13l-5-2z",search:"M10.5 17a6.5 6.5 0 1 0-.01 0M15.5 15.5L20 20",send:"M12 19V5M6 11l6-6 6 6",source:"M8 16l9-9M9 7h8v8",tag:"M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",undo:"M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",warning:"M12 4l9 16H3zM12 10v4M12 17v.1"},Hr=e=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`,Z=e=>Hr(Yf[e]);var jo=e=>async({currentTarget:t})=>{let n=e();E(),!(!(n instanceof Promise)||t.matches(".repeats"))&&(t.ariaBusy="true",await n.finally(()=>t.removeAttribute("aria-busy")))},f=(e,t,n="")=>l`<button type="button" class="button ${n}" @click=${jo(t)}>${e}</button>`,O=(e,t,n,o="")=>l`<button type="button" class="icon-button ${o}" aria-label=${t} title=${t} @click=${jo(n)}>
    ${Z(e)}
  </button>`,Lt=e=>t=>{t.ctrlKey||t.metaKey||t.shiftKey||(t.preventDefault(),e())},at=(e,t,n,o=!1)=>l`<button type="button" class="chip" aria-pressed=${t} ?disabled=${o} @click=${ae(()=>n())}>
    ${e}
  </button>`,w=e=>l`<p class="hint">${e}</p>`,P=e=>l`<p class="warning">${Z("warning")}<span>${e}</span></p>`,z=(e,t="")=>l`<span class="tag ${t}">${e}</span>`,Ce=()=>z(l`${Z("lock")} Secret`,"secret"),_=(e,t,n)=>l`
  <section class="section">
    <div class="section-head">
      <h2 class="label">${e}</h2>
      ${n}
    </div>
    ${t}
  </section>
`,St=(e,t)=>l`
  <div class="coaching">
    <p class="label">${e}</p>
    <ul>
      ${t.map(n=>l`<li>${n}</li>`)}
    </ul>
  </div>
`,We=e=>e.filter(t=>!!t),ye=(e,t)=>l`
  <ul class="choices">
    ${We(e).map(n=>{let o=()=>(t?.(),n.run());return l`
        <li>
          <button
            type="button"
            class=${n.danger?"danger":""}
            ?disabled=${!!n.barred}
            @click=${jo(o)}
          >
            <span>${n.label}</span> ${p(n.hint,s=>l`<small>${s}</small>`)}
          </button>
        </li>
      `})}
  </ul>
`,q=(e,t="")=>l`<p class="words ${t}" dir="auto">${e}</p>`;function Te({text:e,parts:t=[]},n=o=>o){let o=Array.from(e),s=(r,a)=>o.slice(r,a).join("");return[t.map(({kind:r,start:a,end:c},d)=>[n(s(t[d-1]?.end??0,a)),l`<bdi class=${r}>${n(s(a,c),r)}</bdi>`]),n(s(t.at(-1)?.end??0,o.length))]}var M=(e,t="")=>l`<ul class="rows ${t}">
    ${e}
  </ul>`,jt=e=>l`<ul class="tiles">
    ${e}
  </ul>`,Q=(e,t,n=!1)=>l`<details class="fold" ?open=${n}>
    <summary>${e}</summary>
    ${t}
  </details>`,N=(e,t,...n)=>l`
  <li>
    <div>${e} ${p(t,()=>l`<small>${t}</small>`)}</div>
    ${n}
  </li>
`,V=e=>l`<span class="unseen"> ${e}</span>`,T=(...e)=>l`<div class="buttons">${e}</div>`,cn=(...e)=>l`<div class="buttons flush">${e}</div>`,Tt=(...e)=>l`<div class="buttons end">${e}</div>`,Wn=(e,...t)=>l`<li class="tile">${e} ${Tt(t)}</li>`,tt=(e,t,...n)=>l`
  <div class="banner ${e}">
    ${p(e==="trouble",()=>Z("warning"))}
    <p>${t}</p>
    ${n}
  </div>
`;var Vr=50,zf=3e3,Jf="The server cannot be reached. This will load as soon as it can.",Bo=()=>l`<p class="hint loading">One moment…</p>`;function W(e,t={},n=()=>0){let o=0,s=()=>({subject:JSON.stringify([n(),t.erasures]),version:`${t.version} ${o}`}),i,r;async function a(){let u=s();i=u;let $=await e().then(b=>({value:b}),b=>b instanceof te?{refusal:b}:Promise.reject(b));if(i!==u)return;let k="refusal"in $&&Nn.includes($.refusal.code);k&&setTimeout(h,zf),r={...u,...$,...k&&{value:c()?.value}},i=void 0,E()}let c=()=>r?.subject===s().subject?r:void 0;function d(){let{subject:u,version:$}=s();return c()?.version!==$&&i?.subject!==u&&a(),c()?.value}let h=ae(()=>o++),m=({message:u})=>l`<p class="problem" role="alert">${u===Zt.message?Jf:u}</p>`;function g(u){let $=d(),k=c()?.refusal;return[p(k,m),$===void 0?p(!k,Bo):u($)]}return Object.assign(g,{latest:d,refresh:h})}function Ne(e,t,n=()=>0){let o=Vr,s={key:"",items:[]};async function i(){let d=JSON.stringify([n(),t.erasures,t.version]),h=s.key===d?[...s.items]:[];for(;h.length<o;){let m=await e(h.at(-1),Vr);if(!m.length)break;h.push(...m)}return s={key:d,items:h},h}let r=W(i,t,n);function a(){o+=Vr,r.refresh()}return Object.assign((d,h)=>r(m=>l`
        ${m.length?d(m):w(h)}
        ${p(m.length>=o,()=>f("Show more",a,"small"))}
      `),{latest:r.latest})}var Qf=5e3,Xf=20,Jl=0;function Bt(e){let t=bt().querySelector(":scope > .announcer");t?.append(Object.assign(document.createElement("p"),{textContent:e})),t&&t.children.length>Xf&&t.firstElementChild?.remove()}function oe(e){let t=document.getElementById("toast");t.textContent=e,t.togglePopover(!1),t.togglePopover(!0),clearTimeout(Jl),Jl=setTimeout(()=>t.togglePopover(!1),Qf),Bt(e)}function Ql(e){let t=[...bt().querySelectorAll("[role=alert]")],n=o=>o.textContent?.includes(e)&&getComputedStyle(o).visibility==="visible";t.some(n)||oe(e)}async function Pe(e){let t=await navigator.clipboard?.writeText(e).then(()=>!0,()=>!1);oe(t||Zf(e)?"Copied.":"This browser would not copy it. Select the text, and copy it yourself.")}function Zf(e){let t=document.activeElement,n=Object.assign(document.createElement("textarea"),{value:e,readOnly:!0,className:"unseen"});bt().append(n),n.select();let o=document.execCommand("copy");return n.remove(),re(t),o}function js(){for(let e of document.querySelectorAll(".announcer"))e.replaceChildren()}function ep(e,t){let n={buffer1index:-1,buffer2index:-1,chain:null},o=Math.min(e.length,t.length);for(let S=0;S<o&&e[S]===t[S];S++)n={buffer1index:S,buffer2index:S,chain:n};let s=n.buffer1index+1,i=16,r=new Map,a=[];for(let S=s;S<t.length;S++){let I=t[S],G=r.get(I);G?(G.push(S),G.length===i+1&&a.push(G)):r.set(I,[S])}let c=new Uint8Array(t.length),d=new Int32Array(t.length).fill(-1),h=new Map,m=0;for(let S of a){h.set(S,m);for(let I=0;I<S.length;I++)d[S[I]]=m+I;m+=S.length}let g=1;for(;g<m;)g<<=1;let u=new Int32Array(2*g);u.fill(1,g,g+m);for(let S=g-1;S>0;S--)u[S]=u[2*S]+u[2*S+1];function $(S){if(S>=m)return-1;let I=S+g;for(;u[I]===0;){for(;I&1;)I>>=1;if(I===0)return-1;I++}for(;I<g;)I=u[2*I]?2*I:2*I+1;return I-g}function k(S,I){c[S]=I?1:0;let G=d[S];if(G<0)return;let ve=I?-1:1;for(let fe=G+g;fe>0;fe>>=1)u[fe]+=ve}function b(S,I){let G=R[S];G!==I&&(G&&k(G.buffer2index,!1),k(I.buffer2index,!0),R[S]=I)}let R=[n];for(let S=s;S<e.length;S++){let I=e[S],G=r.get(I);if(!G)continue;let ve=G.length>i?h.get(G):-1,fe=0,Me=R[0],se=0;for(;;){let bo=R[fe].buffer2index,pe=se,Xe=G.length;for(;pe<Xe;){let st=pe+Xe>>>1;G[st]<=bo?pe=st+1:Xe=st}if(ve<0){for(;pe<G.length&&c[G[pe]];)pe++;if(pe===G.length)break;se=pe}else{let st=$(ve+pe);if(st===-1||st>=ve+G.length)break;se=st-ve}let So=G[se];for(pe=fe+1,Xe=R.length;pe<Xe;){let st=pe+Xe>>>1;R[st].buffer2index<So?pe=st+1:Xe=st}let Qc=pe-1,Of={buffer1index:S,buffer2index:So,chain:R[Qc]};if(b(fe,Me),fe=Qc+1,Me=Of,fe===R.length)break;se++}b(fe,Me)}return R[R.length-1]}function tp(e,t){let n=ep(e,t),o=[],s=e.length,i=t.length,r={common:[]};function a(){r.common.length&&(r.common.reverse(),o.push(r),r={common:[]})}for(let c=n;c!==null;c=c.chain){let d={buffer1:[],buffer2:[]};for(;--s>c.buffer1index;)d.buffer1.push(e[s]);for(;--i>c.buffer2index;)d.buffer2.push(t[i]);(d.buffer1.length||d.buffer2.length)&&(a(),d.buffer1.reverse(),d.buffer2.reverse(),o.push(d)),s>=0&&r.common.push(e[s])}return a(),o.reverse(),o}function Xl(e,t){let n=ep(e,t),o=[],s=e.length,i=t.length;for(let r=n;r!==null;r=r.chain){let a=s-r.buffer1index-1,c=i-r.buffer2index-1;s=r.buffer1index,i=r.buffer2index,(a||c)&&o.push({buffer1:[s+1,a],buffer1Content:e.slice(s+1,s+1+a),buffer2:[i+1,c],buffer2Content:t.slice(i+1,i+1+c)})}return o.reverse(),o}function eg(e,t,n){let o=[];function s(d,h){o.push({ab:h,oStart:d.buffer1[0],oLength:d.buffer1[1],abStart:d.buffer2[0],abLength:d.buffer2[1]})}Xl(t,e).forEach(d=>s(d,"a")),Xl(t,n).forEach(d=>s(d,"b")),o.sort((d,h)=>d.oStart-h.oStart);let i=[],r=0;function a(d){d>r&&(i.push({stable:!0,buffer:"o",bufferStart:r,bufferLength:d-r,bufferContent:t.slice(r,d)}),r=d)}let c=0;for(;c<o.length;){let d=o[c++],h=d.oStart,m=d.oStart+d.oLength,g=[d];for(a(h);c<o.length;){let u=o[c],$=u.oStart;if($>m)break;m=Math.max(m,$+u.oLength),g.push(u),c++}if(g.length===1){if(d.abLength>0){let u=d.ab==="a"?e:n;i.push({stable:!0,buffer:d.ab,bufferStart:d.abStart,bufferLength:d.abLength,bufferContent:u.slice(d.abStart,d.abStart+d.abLength)})}}else{let u={a:[e.length,-1,t.length,-1],b:[n.length,-1,t.length,-1]};for(let S of g){let I=S.oStart,G=I+S.oLength,ve=S.abStart,fe=ve+S.abLength,Me=u[S.ab];Me[0]=Math.min(ve,Me[0]),Me[1]=Math.max(fe,Me[1]),Me[2]=Math.min(I,Me[2]),Me[3]=Math.max(G,Me[3])}let $=u.a[0]+(h-u.a[2]),k=u.a[1]+(m-u.a[3]),b=u.b[0]+(h-u.b[2]),R=u.b[1]+(m-u.b[3]);i.push({stable:!1,aStart:$,aLength:k-$,aContent:e.slice($,k),oStart:h,oLength:m-h,oContent:t.slice(h,m),bStart:b,bLength:R-b,bContent:n.slice(b,R)})}r=m}return a(t.length),i}function Zl(e,t){for(let n of t)e.push(n)}function Kr(e,t){return typeof e=="string"?e.split(t):e}function np(e,t,n,o){let i={...{excludeFalseConflicts:!0,stringSeparator:/\s+/},...o},r=eg(Kr(e,i.stringSeparator),Kr(t,i.stringSeparator),Kr(n,i.stringSeparator)),a=[],c=[];function d(){c.length&&a.push({ok:c}),c=[]}function h(m,g){if(m.length!==g.length)return!1;for(let u=0;u<m.length;u++)if(m[u]!==g[u])return!1;return!0}return r.forEach(m=>{m.stable?Zl(c,m.bufferContent):i.excludeFalseConflicts&&h(m.aContent,m.bContent)?Zl(c,m.aContent):(d(),a.push({conflict:{a:m.aContent,aIndex:m.aStart,o:m.oContent,oIndex:m.oStart,b:m.bContent,bIndex:m.bStart}}))}),d(),a}var op=4e3,tg=e=>e.split(/(?<=\n)/),Yr=e=>e.match(/\s*\S+|\s+/g)??[],sp=(e,t,n,o)=>np(e,t,n).flatMap(({ok:s=[],conflict:i})=>i?o(i.a.join(""),i.o.join(""),i.b.join("")):[s.join("")]);function ng(e,t,n){let[o,s,i]=[e,t,n].map(Yr),r=s.length>op?[{mine:e,theirs:n}]:sp(o,s,i,(a,c,d)=>[{mine:a,theirs:d}]);return r.every(a=>typeof a=="string")?r:[{mine:e,theirs:n}]}function ip(e,t,n){let[o,s,i]=[e,t,n].map(r=>tg(r&&`${r.trimEnd()}
`));return sp(o,s,i,ng)}var zr=e=>e.map(t=>typeof t=="string"?t:t.theirs+t.mine).join("").trimEnd();function Jr(e,t,n){let o=(i,r)=>String(i.filter(a=>r.includes(a))),s=o(e,t)===o(t,e)?[...n,...e]:[...e,...n];return[...new Set(s)].filter(i=>!t.includes(i)||e.includes(i)&&n.includes(i))}function rp(e,t){let[n,o]=[Yr(e),Yr(t)];return n.length>op?[{text:e,differs:!0}]:tp(n,o).map(s=>({text:(s.common??s.buffer1??[]).join(""),differs:!s.common}))}var og=new Intl.ListFormat("en-GB"),sg=new Intl.DateTimeFormat(void 0,{timeStyle:"short"}),ap=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"}),ig=new Intl.DateTimeFormat(void 0,{dateStyle:"full"}),ce=e=>og.format(e),A=(e,t,n=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:n}`,ne=e=>e.charAt(0).toUpperCase()+e.slice(1).replaceAll("_"," ");function Bs(e){let t=Math.round(100*e);return t===100&&e<1?">99%":t===0&&e>0?"<1%":`${t}%`}var He=({beginning:e},t)=>`Session ${t+(e?.first_session??1)-1}`,ct=(e,t,n)=>[t?He(e,t):"Between sessions",x(n??"")].filter(Boolean).join(" \xB7 "),Go=e=>e?`${A(e,"session")} ago`:"in the latest session",Hn=e=>Array.from({length:e.sessions},(t,n)=>e.sessions-n).map(t=>({value:String(t),label:He(e,t)})),Gs=e=>l`<time datetime=${e} title=${ap.format(new Date(e))}>${sg.format(new Date(e))}</time>`,Oe=e=>l`<time datetime=${e}>${ap.format(new Date(e))}</time>`,Vn=e=>ig.format(new Date(e)),Ve={gm:"GM",player:"player",spectator:"spectator"};function rg(e,t,n){let[o,s,i]=[e.all(t),Rt(e.original?.[t]),Rt(n[t])],r=Pt(e,t),a={name:t,values:o,label:r&&en(r)||ne(t),clashes:[]};if(String(o)===String(i))return a;if(r?.type==="checkbox")return{...a,values:Jr(o,s,i)};if(r?.dataset.keys!==void 0){let[h,m,g]=[o,s,i].map(([u=""])=>u.split(" ").filter(Boolean));return{...a,values:[Jr(h,m,g).join(" ")]}}if(r&&!Gn(r))return{...a,clashes:[{mine:cp(r,o),theirs:cp(r,i)}]};let c=ip(o[0]??"",s[0],i[0]),d=r?.type==="text"?zr(c).replaceAll(`
`," "):zr(c);return{...a,values:[d],clashes:c.filter(h=>typeof h!="string")}}function cp(e,[t]){return e instanceof HTMLSelectElement?[...e.options].find(n=>n.value===t)?.text??t:e.type==="hidden"?"Another":t}var lp=(e,t,n)=>l`
  <div>
    <p class="label">${e}</p>
    <p class="words" dir="auto">
      ${rp(t,n).map(({text:o,differs:s})=>s?l`<mark>${o}</mark>`:o)}
    </p>
  </div>
`;function pp(e,t){if(!t)return;let n=e.original?e.overtakenIn(t):[],o=n.filter(r=>r in e.values&&e.isChanged(r)).map(r=>rg(e,r,t));function s(){if(t){for(let r of n)delete e.values[r];for(let{name:r,values:a}of o)e.values[r]=a;e.original=t,n.length&&Object.assign(e,{problem:void 0,isUnsaved:e.isTouched})}}if(!o.some(({clashes:r})=>r.length))return void s();let i=({label:r,clashes:a})=>a.map(({mine:c,theirs:d})=>l`<div class="clash">${lp(`${r}: theirs`,d,c)} ${lp("Yours",c,d)}</div>`);return[P("Someone else changed the same part while you were writing."),o.map(i),T(f("Keep both",s,"small primary"),l`<small>Then take out what you do not want. Where only one can stand, it is yours.</small>`)]}var ag=Ie(class extends _e{render(e){}update({element:e},[t]){we(()=>t(e))}});function K(e,t){let{title:n,rescue:o=!1,look:s=""}=e,i=ge(e.draft||n);Object.assign(i,{title:n,rescue:o,isKept:e.draft!==!1,isDrawn:!0});for(let[h,m]of Object.entries(e.about??{}))m&&(i.values[h]=[String(m)]);let r=i.isBusy?void 0:pp(i,e.original?.())??(!e.isPartial&&cg(i));if(e.original&&!i.original&&!i.isBusy)return Bo();function a(h){$l(h,i),vl(h,i),!e.isPartial&&yl(h,i)&&E(),i.isUnsaved&&i.save()}let c=ae(h=>{i.isBusy||(Rr(h.currentTarget,i),i.chosen=i.lost,Object.assign(i,{problem:void 0,isTouched:!0,isUnsaved:!0}))});function d(h){if(h.preventDefault(),r)return h.currentTarget.querySelector(".obstacle button")?.scrollIntoView({block:"center"});i.isBusy||lg(h.currentTarget,h.submitter,i,e).finally(E),E()}return l`
    <form
      class="form ${s}"
      autocomplete="off"
      data-draft=${i.name}
      aria-busy=${i.isBusy}
      ${ag(a)}
      @submit=${d}
      @input=${c}
    >
      ${p(r,()=>l`<div class="obstacle" role="alert">${r}</div>`)}
      ${typeof t=="function"?t(i):t}
    </form>
  `}function cg(e){if(!e.lost.length)return;let t=ce(e.lost.map(({label:o})=>L(o.trim()))),n=()=>Object.assign(e,{chosen:[],lost:[]});return[P(`You chose ${t}, which is no longer offered.`),T(f("Go on without",n,"small"))]}async function lg(e,t,n,{send:o,repeats:s}){if(Rr(e,n),n.problem=pg(e),n.problem)return;let i=new FormData(e,t),r=Object.fromEntries([...i.keys()].map(d=>[d,i.getAll(d).map(String)])),a=[];n.tickets=a,It.sending=n;let c=(async()=>o(new Eo(r,n.original,i)))();if(It.sending=void 0,a.length&&s)return n.clearWords(),c;a.length&&n.release(),n.isBusy=!s;try{await c,s||n.discard()}catch(d){if(!(d instanceof te)||!e.isConnected||n.tickets!==a)throw d;for(let{outbox:h,id:m}of a)h.dismiss(m);n.save(),n.problem=dg(e,d)}finally{Object.assign(n,{isBusy:!1,tickets:[]})}}function pg(e){let t=Bn(e).find(n=>n instanceof HTMLSelectElement?n.selectedIndex<0:n.required&&!n.value.trim());return t&&{field:t.name,message:`${L(en(t))} cannot be left blank.`}}function dg(e,{field:t,value:n,message:o}){let s=Bn(e).filter(a=>Gn(a)||a.type==="number"),i=s.filter(a=>n!==void 0&&a.value.trim()===String(n)),r=i.find(({name:a})=>a===t)??i[0]??s.find(({name:a})=>a===t);return r?{field:r.name,message:o.replace(/^The field “.*?”/,()=>L(en(r)))}:{message:o}}var Y=(e,t="primary")=>l`<button class="button ${t}">${e}</button>`,Gt=(e,t)=>f("Cancel",()=>{let n=e.isBusy&&!e.tickets.length;for(let{outbox:o,id:s}of e.tickets)o.withdraw(s)?o.dismiss(s):n=!0;n&&oe("That was already on its way, so it cannot be taken back."),e.tickets=[],e.discard(),t()},"quiet");var Dt=[],mg=0,dp=()=>({});function Qr(e){dp=e}var mp=({id:e})=>document.getElementById(e),hp=({title:e})=>typeof e=="string"?e:e();function Do(e){mp(e)?.close(),Dt=Dt.filter(t=>t!==e),E()}var Le=()=>Dt.toReversed().forEach(Do);function up(){let e=Dt,t=e.at(-1);Le();function n(){for(let{title:o,body:s,look:i}of e)C(o,s,i)}return t&&{title:hp(t),reopen:n}}function hg(e){let{control:t,notices:n}=e===Dt.at(-1)?dp(e.look):{},o=s=>e.look==="menu"&&s.target===s.currentTarget&&Do(e);return l`
    <dialog
      id=${e.id}
      class=${e.look}
      aria-labelledby="${e.id}-title"
      @close=${()=>Do(e)}
      @click=${o}
    >
      <div class="dialog-head">
        <h2 id="${e.id}-title">${hp(e)}</h2>
        ${t} ${O("close","Close",()=>Do(e))}
      </div>
      ${n}
      <div class="dialog-body" tabindex="0">${e.body(()=>Do(e))}</div>
      <div class="announcer unseen" role="log"></div>
    </dialog>
  `}function C(e,t,n=""){let o={id:`dialog-${++mg}`,title:e,look:n,body:t};Dt=[...Dt,o],Ze(()=>ze(Dt,hg),"dialogs"),queueMicrotask(()=>{let s=mp(o);s?.showModal();let i=s?.querySelector(".dialog-body"),r=i?.querySelector("button, input, select, textarea");re(r?.matches("textarea, [type=text], [type=search], [type=number], .menu button")?r:i)})}function y({verb:e,fields:t,send:n,look:o,...s}){let i=r=>K({...s,send:async a=>Promise.resolve(n(a)).then(r)},a=>[t(a),p(e,()=>Tt(Gt(a,r),Y(e)))]);C(s.title,i,o)}var le=(e,t,n,o)=>y({title:e,verb:n,send:o,draft:!1,fields:()=>l`<p>${t}</p>`}),X=(e,...t)=>C(e,n=>t.map(o=>Array.isArray(o)?o:o()).map(o=>o.some(Boolean)?ye(o,n):""),"menu");function fp(e,t){let[n,o]=We(t);return o?X(e,t):n?.run()}var qo=(e,{hint:t,optional:n},o)=>l`
  <label class="field">
    <span><span class="name">${e}</span> ${p(n,()=>l`<i>optional</i>`)}</span>
    ${p(t,()=>l`<small>${t}</small>`)} ${o}
  </label>
`,qt=e=>Object.entries(e).map(([t,n])=>({value:t,label:n})),v=(e,t,n={})=>qo(t,n,l`
      <input
        type="text"
        dir="auto"
        name=${e}
        .defaultValue=${n.value??""}
        placeholder=${n.example??j}
        ?required=${!n.optional}
      />
    `),B=(e,t,n={})=>qo(t,n,l`
      <textarea
        rows="3"
        dir="auto"
        name=${e}
        .defaultValue=${n.value??""}
        placeholder=${n.example??j}
        ?required=${!n.optional}
      ></textarea>
    `),me=(e,t,n={})=>qo(t,n,l`
      <input
        type="number"
        name=${e}
        .defaultValue=${n.value??""}
        min=${n.min??j}
        max=${n.max??j}
        ?required=${!n.optional}
      />
    `),mt=(e,t,n={})=>qo(t,n,l`<input type="file" name=${e} required />`);function F(e,t,n,o){let s=({value:i,label:r})=>l`<option value=${i} ?selected=${i===o}>${r}</option>`;return qo(t,{},l`<select name=${e}>
      ${n.map(s)}
    </select>`)}var Xr=(e,t,{value:n,label:o,hint:s,checked:i})=>l`
  <label class="tick">
    <input type=${e} name=${t} value=${n} ?checked=${i} ?required=${e==="radio"} />
    <span><span class="name">${o}</span> ${p(s,()=>l`<small>${s}</small>`)}</span>
  </label>
`,J=(e,t,n)=>Xr("checkbox",e,{value:"on",label:t,...n}),Kn=(e,t)=>l`<fieldset>
    <legend>${e}</legend>
    ${t}
  </fieldset>`;function Re(e,t,n){let o=n.map((s,i)=>Xr("radio",e,{...s,checked:!i}));return Kn(t,o)}var ke=(e,t,n)=>Kn(t,n.map(o=>Xr("checkbox",e,o)));function ln(e,t,n,{value:o=0,note:s}={}){let i=()=>e.has(t)?e.number(t):o,r=a=>()=>e.set(t,String(i()+a));return l`
    <fieldset class="stepper" aria-label=${n}>
      <span><span class="name">${n}</span> <small>${s?.(i())}</small></span>
      ${O("minus",`Lower ${n}`,r(-1),"repeats")}
      <input type="number" name=${t} aria-label=${n} .defaultValue=${String(o)} />
      ${O("plus",`Raise ${n}`,r(1),"repeats")}
    </fieldset>
  `}var ug=/^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/,Zr=4;function ea(e){let t=e.length+2*Zr,n=e.flatMap((o,s)=>[...o].map((i,r)=>i==="1"?`M${r} ${s}h1v1h-1z`:""));return l`
    <svg
      class="qr"
      viewBox="${-Zr} ${-Zr} ${t} ${t}"
      role="img"
      aria-label="The link as a QR code"
    >
      <path d=${n.join("")} />
    </svg>
  `}function Yn(e,t,n,o){let s=W(()=>e.json("POST ./qr",{},{link:n}));C(t,()=>l`
      <p>${o}</p>
      ${p(ug.test(new URL(n).hostname),()=>P(l`
          This link works only on this computer. For other devices, start the server with
          <code>make share</code> or <code>storyfold serve --share</code>, and make the link again.
        `))}
      <div class="inline">
        <input
          type="url"
          readonly
          aria-label="Link"
          .value=${n}
          @focus=${i=>i.target.select()}
        />
        ${f("Copy",()=>Pe(n),"primary")}
      </div>
      <div class="centred">
        ${s(({rows:i})=>ea(i))} ${w("In the same room? Point a phone\u2019s camera here.")}
      </div>
    `)}var Ds=(e,t)=>`${t.replace(/\/$/,"")}/${de({campaign:e.id,key:e.api.key})}`;function gp(e){D(e.kept("link unseen"),void 0),Yn(e.api,"Your own link",Ds(e,e.base),"Keep it, as a bookmark or in a message to yourself. It opens your seat on another device, or at a new address. Whoever has it can act as you.")}function wp(e){y({title:"Has the table moved?",verb:"Go there",draft:!1,fields:()=>l`
      <p>Your link goes with you, so give only an address that came from your GM. What you have not sent stays here.</p>
      ${v("address","The new address",{example:"https://\u2026"})}
    `,send(t){let[n]=t.text("address").match(/https?:\/\/[^\s#?<>"“”()]*[\p{L}\p{N}/\]]/iu)??[];if(!(n&&URL.canParse(n)))throw ee("An address starts with https:// or http://.");location.assign(Ds(e,n))}})}function fg(e){let t=e.match(/#((?:campaign|host|key|invitation)=[\w%=&+.~-]*[\w%=+~-])/)?.[1]??"",n=new URLSearchParams(t);if(n.get("host")||n.get("campaign")&&(n.get("key")||n.get("invitation")))return t;let o=n.has("campaign")?"That is the table\u2019s address, which holds no key. Your own link has \u201Ckey=\u201D in it.":"That is not a whole Storyfold link. Yours has \u201C#campaign=\u201D in it.";throw ee(o,"link")}function gg(e){let t=`#${fg(e.text("link"))}`;location.hash===t?location.reload():location.assign(t)}var qs=()=>K({title:"Open a link",draft:!1,look:"card",send:gg},[v("link","Paste your link",{hint:"It works here even if it starts with an older address."}),Y("Open it","")]);var wg=6e4,$p=99,$g=matchMedia("(display-mode: standalone)").matches,Fo=new Map;function Fs(){for(let e of Ae().filter(({refused:t})=>!t))new xe(e.key,e.campaign).json("GET ./inbox").then(ae(t=>Fo.set(e.key,t)),ae(({code:t})=>t==="forbidden"&&yg(e)))}function yg({key:e}){Fo.delete(e);let t=Ae().map(n=>n.key===e?{...n,refused:!0}:n);D("seats",t)}var vg=({key:e})=>!!Fo.get(e)?.calls.length;function xg({unread:e,calls:t}){let n=e>$p?`${$p}+`:e,o=[...new Set(t.map(({text:s})=>s))];return l`
    ${z(e?`${n} new`:"Nothing new",e?"new":"")}
    ${p(t.length,()=>l`<p class="awaited"><strong>Waiting on you</strong> since ${Oe(t[0].at)}. ${o.join(" ")}</p>`)}
  `}function kg({campaign:e,seat:t,title:n,name:o,role:s,refused:i,key:r},a){let c=de({campaign:e,...a?.get("campaign")===e&&Object.fromEntries(a),seat:t}),h=l`<a class="row-link" href=${c} @click=${()=>location.hash===c&&location.reload()}><strong>${n}</strong></a>`,m=`${x(o)}, ${Ve[s]}${i?". It did not open last time.":""}`,{moves:g}=U(`${e}:${t}:outbox`,{moves:[]}),u=g.filter(({refusal:b})=>!b).length,$="This browser will need that seat\u2019s link again, and loses its drafts. Its other seats stay.",k=()=>le(`Forget ${x(o)}\u2019s seat?`,$,"Forget",()=>Oo({campaign:e,seat:t}));return l`<li class="kept-seat">
    <div>${h} <small>${m}</small></div>
    ${f(["Forget",V(`${o} at ${n}`)],k,"small quiet")} ${p(Fo.get(r),xg)}
    ${p(u,()=>l`<p class="awaited">${A(u,"move")} not sent yet. Open the table to send.</p>`)}
  </li>`}function bg(){let e=[...new Set(Ae().map(({name:o})=>x(o)))],n=`This browser will need the links again, and loses its drafts.${e.length>1?` That is for all of ${e.join(", ")}: to forget one, use the button beside it.`:""} Nothing changes at any table.`;le("Forget everything?",n,"Forget",()=>Oo({}))}function Ft(e,t){Fs(),xs().then(ae(n=>n.some(({key:o})=>!Fo.has(o))&&Fs())),setInterval(Fs,wg),document.addEventListener("visibilitychange",()=>document.hidden||Fs()),Ze(()=>{let[n,o]=[Ae(),U("host","")];return document.title=`${n.some(vg)?"\u25CF Waiting on you \xB7 ":""}Storyfold`,Ut("A table for story games","Play by the link that your GM sends. There is no account, and nothing to install.",l`
        ${p(e,P)}
        ${p(n.length,()=>_(Xt(n)?"Who is playing?":"Your seats",M(n.map(s=>kg(s,t)))))}
        ${Q("I have a link",qs(),!!e||$g&&!n.length)}
        ${p(!o,()=>w(l`Hosting? Open the link that <code>storyfold serve</code> printed.`))}
        <div class="buttons">
          ${p(o,()=>l`<a class="button" href="#host">The host’s page</a>`)}
          ${p(o||n.length,()=>f(Xt(n)?"Forget everyone on this device":"Forget me on this device",bg,"quiet"))}
        </div>
      `)})}var Ut=(e,t,n)=>l`
  <main class="front" tabindex="-1">
    <header>
      <a class="brand" href="#"><img src="web/icon.svg" alt="" width="28" height="28" /> Storyfold</a>
      <h1>${e}</h1>
      ${p(t,()=>l`<p class="lead">${t}</p>`)}
    </header>
    ${n}
  </main>
`;var yp="later";function vp({api:e,games:t}){let n=W(()=>e.json("GET api/designs")),o=({designs:s})=>Re("design","Sheet and rolls",[{value:yp,label:"Decide later",hint:"Pick one of these at the table, load a file, or design your own."},...s.map(({name:i,title:r,about:a})=>({value:i,label:r,hint:a.split(". ")[0]}))]);y({title:"New campaign",verb:"Create it",isPartial:!0,fields:s=>l`
      ${v("name","Campaign name",{example:"The Salt Road"})}
      ${Re("game","Game",t.map(({name:i,title:r,summary:a})=>({value:i,label:r,hint:a})))}
      ${p(s.text("game")==="freeform",()=>n(o))}
      ${v("gm","Your name",{hint:"You will be its GM."})}
    `,async send(s){let i=s.optional("design"),r={name:s.text("name"),game:s.text("game"),gm:s.text("gm")},{id:a,key:c}=await e.once("POST api/campaigns",{},{...r,design:i===yp?void 0:i});location.assign(de({campaign:a,key:c}))}})}function xp(e,{id:t,name:n,about:o}){y({title:n,verb:"Add it",fields:()=>l`<p>${o}</p>`,async send(){Us(n,await e.api.once("POST api/samples/{sample}",{sample:t})),await e.refresh()}})}function kp(e){y({title:"Import an archive",verb:"Import",draft:!1,fields:t=>l`
      ${mt("archive","Archive",{hint:"A .jsonl file, exported by a host or a GM. A damaged one changes nothing."})}
      ${J("copy","Import it as a copy",{hint:"Needed if this server has the campaign, or once had it."})}
      ${p(!t.has("copy"),()=>J("links","Make new links",{hint:"Otherwise everyone keeps their old one."}))}
    `,async send(t){let n={as_copy:t.has("copy"),new_links:t.has("copy")||t.has("links")},o=await e.api.once("POST api/imports",n,t.file("archive"));await ta(e,o)}})}function Us(e,{id:t,seats:n},o,s=[(n.find(({role:i})=>i==="gm")??n[0]).seat]){let i=n.filter(({seat:c})=>s.includes(c));for(let{link:c,...d}of i)Qt({campaign:t,title:e,...d});let r=i.some(({role:c})=>c==="gm");function a({seat:c,name:d,role:h,link:m,key:g}){let u=de({campaign:t,key:g}),$=l`<a class="button small" href=${u} target="_blank">Open${V(`as ${d}`)}</a>`,k=f("Copy link",()=>Pe(m),"small quiet");return N(l`<strong>${d}</strong>`,Ve[h],k,p(r||s.includes(c),()=>$))}C(`${x(e)} is ready`,()=>[o,w("Each seat has a link of its own, shown only now. A GM can make new ones later."),p(!r,()=>w("Send the GM\u2019s link to the GM. It shows the secrets of the campaign that you are playing in.")),M(n.map(a))])}async function ta(e,t){let{name:n,events:o,warning:s,seats:i}=t;await e.refresh();let r=l`<p>${L(n)} is here, with ${A(o,"event")}. ${s}</p>`;i.length?Us(n,t,r):C("Imported",()=>r)}var Sg={session:"after a session",upgrade:"before an upgrade",manual:"made by hand",uploaded:"uploaded"},na=e=>new Date(e).toLocaleString([],{dateStyle:"medium",timeStyle:"short"});function bp(e,t){let n=t.map(({name:r,at:a,occasion:c})=>({value:r,label:[na(a),Sg[c]].filter(Boolean).join(", ")})),o=t[0].name,s=W(()=>e.api.json("GET api/backups/{backup}/campaigns",{backup:o}),{},()=>o),i=({id:r,name:a,events:c,last_played:d})=>({value:r,label:a,hint:`${A(c,"event")} \xB7 last played ${na(d)}`});y({title:"Restore a campaign",verb:"Restore it",draft:!1,fields(r){return o=r.text("backup")||o,[F("backup","From the backup of",n),s(({campaigns:a})=>Re("campaign","Campaign",a.map(i))),w("Nothing is overwritten. If this server has the campaign, or had it, it comes as a copy with new links.")]},async send(r){let a={campaign:r.text("campaign")};await ta(e,await e.api.once("POST api/backups/{backup}/restores",{backup:o},a))}})}function Tg(e){y({title:"Restore from a file",verb:"Upload it",draft:!1,fields:()=>mt("backup","Backup",{hint:"A .db file that Storyfold made, here or on another computer."}),async send(t){let{name:n}=await e.api.json("POST api/backups",{},t.file("backup")),{backups:o}=await e.api.json("GET api/backups");bp(e,o.filter(s=>s.name===n))}})}function oa(e,{automatic:t,backups:n,problem:o}){let s=n.find(({occasion:r})=>r!=="uploaded"),i=()=>e.api.download("GET api/backups/{backup}",{backup:o&&s?s.name:"now"});return _("Backups",l`<div class="form">
      ${p(o,P)}
      <p>${s?`The last backup was made on ${na(s.at)}.`:"No backup has been made yet."}</p>
      ${w(t?"Each change is backed up within minutes, on this computer\u2019s own disk. Keep a download somewhere else.":"This server makes none by itself.")}
      ${T(f("Download a backup",i),p(n.length,()=>f("Restore a campaign",()=>bp(e,n))),f("Restore from a file",()=>Tg(e),"quiet"))}
    </div>`)}function Tp(e,t){let{id:n,name:o}=t,s=new xe(e.api.key,n),i=In(n).find(({role:c})=>c==="gm")??In(n)[0],r=async()=>i&&await new xe(i.key,n).works()?location.assign(de({campaign:n,seat:i.seat})):Sp(s),a=()=>[{label:"Export",hint:"An archive of the whole history, secrets too.",run:()=>s.download("GET ./export")},{label:"Fork",hint:"A new campaign with the same past.",run:()=>sa(s,o,e.refresh)},{label:"New link",hint:"For a GM or a player who has lost theirs.",run:()=>Sp(s)},{label:"Rename",run:()=>Ag(e,s,o)},{label:"Delete",danger:!0,run:()=>_g(e,s,o)}];return l`
    <li>
      <div>
        <strong dir="auto">${o}</strong>
        <small>
          ${e.games.find(c=>c.name===t.game)?.title??t.game} ·
          ${A(t.events,"event")} · ${Oe(t.last_played)}
        </small>
      </div>
      ${f(["Open",V(o)],r,"small")}
      ${O("more",`Options for ${o}`,()=>X(o,a()))}
    </li>
  `}async function Sp(e){let{seats:t}=await e.json("GET ./links"),n=t.map(({seat:o,name:s,role:i})=>({value:o,label:`${x(s)}, ${Ve[i]}`}));y({title:"Make a new link?",verb:"Make a new link",draft:!1,fields:()=>[l`<p>
        The server keeps no links, so it must make one. The seat’s old link will stop working, on every device.
      </p>`,F("seat","Seat",n,t.find(({role:o})=>o==="gm")?.seat)],async send(o){let{name:s,role:i,key:r,link:a}=await e.json("POST ./links",{},{seat:o.text("seat")}),c=l`Send it to
        <bdi>${s}</bdi> alone${i==="gm"?", since it shows the GM\u2019s secrets":""}. It is shown only now. If
        that is you, <a href=${de({campaign:e.campaign,key:r})}>open it here</a>.`;Yn(new xe(r,e.campaign),`A link for ${x(s)}, as a ${Ve[i]}`,a,c)}})}function Ag(e,t,n){y({title:`Rename ${x(n)}`,verb:"Rename it",draft:!1,fields:()=>v("name","Campaign name",{value:n}),send:o=>t.json("PATCH .",{},{name:o.text("name")}).then(e.refresh)})}async function sa(e,t,n,o){let s=(await e.json("GET api/campaigns")).campaigns.map(r=>r.name),i=`${t} (fork)`;for(let r=2;s.includes(i);r++)i=`${t} (fork ${r})`;y({title:`Fork ${x(t)}`,verb:"Fork it",draft:!1,fields:()=>l`
      <p>
        The fork has the same past${o?", up to this moment,":""} and new links for every seat. This campaign stays
        as it is.
      </p>
      ${v("name","The fork\u2019s name",{value:i})}
      ${J("clean","Leave out retracted words",{hint:"To be rid of them for good, then delete the original."})}
    `,async send(r){let a={at:o,name:r.text("name"),without_retracted:r.has("clean")},c=In(e.campaign).map(({seat:d})=>d);Us(a.name,await e.once("POST ./forks",{},a),"",c),await n()}})}function _g(e,t,n){y({title:`Delete ${x(n)}?`,verb:"Delete for good",draft:!1,fields:()=>l`
      <p>Its whole history is erased, and no undo brings it back. Export it first if you may want it again.</p>
      ${v("word","Type \u201Cdelete\u201D to confirm")}
    `,async send(o){if(o.text("word").toLowerCase()!=="delete")throw ee("Type the word \u201Cdelete\u201D, or cancel.");let{backups:s,warning:i}=await t.json("DELETE .",{confirm:t.campaign});await Oo({campaign:t.campaign}),await e.refresh(),(i||s.length)&&C("Deleted",()=>[p(i,P),p(s.length,()=>Og(s))])}})}var Og=e=>l`
  <p>These backups still hold it:</p>
  <ul>
    ${e.map(t=>l`<li><code>${t}</code></li>`)}
  </ul>
`;var Eg={open:"",starting:"The address does not answer yet. This page will say when it does.",lost:"Players cannot reach the table just now. Storyfold is opening the tunnel again."},Mg=({address:e,qr:t})=>l`
  <div class="inline">
    <input type="url" readonly aria-label="Public address" .value=${e} /> ${f("Copy",()=>Pe(e))}
  </div>
  <div class="centred">${ea(t)} ${w("This alone seats nobody: open a campaign, and press Invite.")}</div>
`,Ap=e=>_("Who can reach it",l`<div class="form">
      ${p(Eg[e.state],P)}
      ${p(e.news,t=>e.state==="open"?P(t):q(t))}
      ${p(e.way!=="local"&&e.state==="open",()=>Mg(e))}
      ${p(e.state!=="lost",()=>[w(e.who),p(e.lasts,w)])}
    </div>`);var Cg=3e3;function Rg(e,t){let n=f(["Add",V(t.name)],()=>xp(e,t),"small");return N(l`<strong>${t.name}</strong>`,t.about,n)}var Ig=(e,t,n,o)=>Ut("Your campaigns","",[t.length?M(t.map(s=>Tp(e,s))):w("There are none yet. Start your own, or look round a sample first."),T(f("New campaign",()=>vp(e),"primary"),f("Import an archive",()=>kp(e))),o,_("Samples",M(n.map(s=>Rg(e,s))))]);async function _p(e){let t=new xe(e),n=W(()=>t.json("GET api/reach")),o=W(()=>t.json("GET api/backups"));setInterval(()=>{["tailscale","cloudflared"].includes(n.latest()?.way??"")&&n.refresh(),o.refresh()},Cg);async function s(){let[{campaigns:a},{games:c},{samples:d}]=await Promise.all([t.json("GET api/campaigns"),t.json("GET api/games"),t.json("GET api/samples")]),h={api:t,games:c,refresh:s};Ze(()=>Ig(h,a,d,[n(Ap),o(m=>oa(h,m))]))}function i(){document.title="Your campaigns \xB7 Storyfold",D("host",e)&&history.replaceState(null,"","#host")}async function r({message:a}){if(!await t.json("GET api/backups").catch(()=>{}))return Ft(a);let c={api:t,games:[],refresh:s},d=()=>o(h=>oa(c,h));Ze(()=>Ut("Your campaigns",a,d()))}await s().then(i,r)}var Pg=1500,Ng="You were not let in. Ask your GM why, or for a new link.",Ws=class{request;#e="";#o;#n;constructor(t){this.#o=t,this.#n=`${t.campaign}:returning`,this.request=U(this.#n,this.request),this.request&&this.#i(this.request)}get hasFailed(){return!!this.#e}ask(t){if(!t)throw ee("Choose your name from the list.","seat");this.#e="";let n={seat:t,key:Ln()};this.#a(n),this.#i(n)}view(t){if(this.request)return this.#t(t[this.request.seat],this.request.number);let n=qt({"":"Choose your name",...t});return K({title:"Ask for a seat",draft:!1,look:"card",send:o=>this.ask(o.text("seat"))},[p(this.#e,P),F("seat","No link? Say who you are",n),Y("Ask the GM to let me back","")])}#t=(t,n)=>l`
    <div class="form card" role="status">
      <p>Waiting for the GM to let you back in as <bdi>${t}</bdi>. This page will go on by itself.</p>
      ${p(n,()=>w(l`Tell them that yours is <strong>request ${n}</strong>.`))}
      ${f("Stop waiting",()=>this.#r(),"quiet")}
    </div>
  `;async#r(){let t=this.request?.key;this.#a(void 0),await this.#o.json("POST ./returns/withdrawals",{},{key:t}).catch(()=>{})}async#i(t){let{seat:n,key:o}=t;for(;this.request===t;){let s=await this.#o.json("POST ./returns",{},{seat:n,key:o}).catch(i=>i);if(this.request!==t)return;if(s.status==="waiting")this.#a(Object.assign(t,{number:s.number}));else if(!Nn.includes(s.code))return this.#s(o,s instanceof te?s.message:Ng);await $t(Pg)}}async#s(t,n){let{campaign:o}=this.#o,s=await new xe(t,o).works();this.#e=s?"":n,this.#a(void 0),s&&location.replace(de({campaign:o,key:t,joined:""}))}#a(t){this.request=t,D(this.#n,t),E()}};var Op=e=>e.normalize("NFKC").trim().toLowerCase();async function Ep(e,t){let n=new xe(t,e),o=In(e),s=new Ws(n),i=U(`${e}:joining`,Ln());async function r(m){D(`${e}:joining`,i),await n.json("POST ./seats",{},{name:m.text("name"),key:i}).catch(g=>{throw g.code!=="unavailable"&&D(`${e}:joining`,void 0),g}),D(`${e}:joining`,void 0),location.replace(de({campaign:e,key:i,joined:""}))}let a=({seat:m,name:g})=>l`<a class="button primary" href=${de({campaign:e,seat:m})}>Go on as <bdi>${g}</bdi></a>`;function c(m,g){let u=Object.keys(m).find($=>Op(m[$])===Op(g));return p(u,$=>[P(l`<bdi>${m[$]}</bdi> has a seat already. If that is you, a new seat would have no character.`),f("That is me: ask for my seat",()=>s.ask($))])}let d=m=>[o.map(a),K({title:"Take a seat",draft:!1,look:"card",send:r},g=>[v("name",o.length?"Someone else? Your name":"Your name",{hint:"What the others call you. Your character comes next."}),c(m,g.text("name")),Y("Take a seat",o.length?"":"primary")]),p(Object.keys(m).length,()=>Q("I have played here before",l`<div class="form">${qs()} ${s.view(m)}</div>`,s.hasFailed))];function h({name:m,seats:g}){document.title=`${m} \xB7 Storyfold`,Ze(()=>Ut(m,"You are invited to the table.",s.request?s.view(g):d(g)))}await n.json("GET ./invitation").then(h,m=>Ft(m.message))}var Mp=window,Lg=e=>new WebSocket(new URL(`ws/${encodeURIComponent(e)}`,location.href).href.replace(/^http/,"ws"));function Cp(e){let t=Mp.dialled;return Mp.dialled=void 0,t&&t.campaign===e&&t.socket.readyState<=WebSocket.OPEN?t.socket:Lg(e)}var Ip=3e3,Rp=5e3,jg=4e3,Bg=()=>fetch("healthz",{cache:"no-store",signal:AbortSignal.timeout(Ip)}).then(({ok:e,headers:t})=>!e&&!t.has("Retry-After"),({name:e})=>e==="TypeError"),Hs=class{state="connecting";refusal="";#e;#o;#n;#t;#r=new Map;#i=0;#s=0;constructor(t,n,o){this.#e=t,this.#o=n,this.#n=o,addEventListener("online",()=>this.#d()),addEventListener("offline",()=>this.state==="open"&&this.#p()),document.addEventListener("visibilitychange",()=>document.hidden||this.#d()),this.#c()}async ask(t,n,o,s){if(this.state==="open")return this.#t?.send(JSON.stringify({type:t,id:n,command:o,saw:s})),Jt(i=>new Promise(r=>this.#r.set(n,{resolve:r,report:i})))}tell(t){return this.state==="open"&&this.#t?.send(JSON.stringify(t)),this.state==="open"}rekey(t){this.#o=t,this.state="connecting",this.#c()}get isLongLost(){return this.state==="lost"&&this.#i>3}async#a(){let t=this.#i>1&&await Bg();this.state!=="lost"||this.#t||(t?this.#p():this.#c())}#c(){this.#l();let t=Cp(this.#e),n=()=>t.send(JSON.stringify({type:"hello",protocol:1,key:this.#o}));t.readyState===WebSocket.OPEN?n():t.onopen=n,t.onmessage=({data:o})=>this.#u(JSON.parse(o)),t.onclose=()=>this.#p(),this.#t=t,this.state==="open"&&(this.state="connecting"),this.#h(Rp*(1+Math.min(this.#i,2)),()=>this.#p())}#l(){clearTimeout(this.#s),this.#t&&Object.assign(this.#t,{onopen:null,onmessage:null,onclose:null}).close(),this.#t=void 0;for(let t of this.#r.keys())this.#f(t)}#p(){this.#l(),this.state="lost";let t=Math.min(jg,250*2**this.#i++);this.#h(t*(.5+Math.random()/2),()=>this.#a()),this.#n()}#m(){this.#t?.send(JSON.stringify({type:"ping"})),this.#h(Rp,()=>this.#p())}#d(){this.state==="open"?this.#m():this.state==="lost"&&this.#a()}#h(t,n){clearTimeout(this.#s),this.#s=setTimeout(n,t)}#u(t){t.type==="welcome"&&(this.state="open",this.#i=0,_r({done:0,total:0})),this.state==="open"&&this.#h(Ip,()=>this.#m()),t.type==="refused"&&(t.wrong_key||!t.id)&&(this.refusal=t.message),t.type==="refused"&&t.wrong_key?(this.#l(),this.state=this.state==="open"?"dismissed":"refused"):t.type==="progress"?this.#r.get(t.id)?.report({...t,doing:"Going through the story"}):t.type==="indexing"?_r(t):"id"in t&&t.id&&this.#f(t.id,t),t.type!=="pong"&&this.#n(t)}#f(t,n){this.#r.get(t)?.resolve(n),this.#r.delete(t)}};var Gg=2e3,Vs=class{read=0;awayAfter=1/0;isResuming=!0;returns=0;#e=0;#o=[];#n={read:0,dismissed:0};#t=()=>{};#r=0;#i=0;#s;constructor(t){this.#s=t,document.addEventListener("visibilitychange",()=>document.hidden&&this.#c()),addEventListener("pagehide",()=>this.#c())}get calls(){return this.#o.filter(({why:t,action:n})=>(t==="whisper"||t==="mention")&&n>this.#e)}get unread(){let{timeline:t,seat:n}=this.#s;return t.entries.filter(o=>o.action>this.read&&o.seat!==n)}async fetchCalls(){let t=++this.#i;try{let n=await this.#s.api.json("GET ./inbox");t===this.#i&&(this.#o=n.calls)}catch(n){if(!(n instanceof te))throw n}}isChangedBy(t){let{seat:n,timeline:o}=this.#s,s=t.some(({revises:r})=>r);return(s?o.entries:t).some(({calls:r})=>r?.includes(n))||this.calls.length>0&&(s||t.some(r=>r.seat===n))}takeMarks({read:t,dismissed:n}){this.#n={read:t,dismissed:n},this.read=Math.max(this.read,t),this.#e=Math.max(this.#e,n),this.#t()}swapMarks(){return this.#s.connection.tell({type:"mark",read:this.read,dismissed:this.#e}),new Promise(t=>this.#t=()=>t(void 0))}markRead(t){t<=this.read||(this.read=t,this.#a())}dismiss(t){this.#e=Math.max(this.#e,t),this.#c()}#a(){this.#r||!this.#c()||(this.#r=setTimeout(()=>{this.#r=0,this.#a()},Gg))}#c(){let[t,n]=[this.read,this.#e];return(t>this.#n.read||n>this.#n.dismissed)&&this.#s.connection.tell({type:"mark",read:t,dismissed:n})}};var Dg=1500,qg=1500,Fg=100,Ug=20,Wg=["frame_scene","end_scene","start_session","end_session","begin_story","end_story","undo","rewind","redo"],Pp={code:"withdrawn",message:"You took this back."},Uo=class{delay="";#e;#o=yt();#n="";#t={sender:this.#o,moves:[],receipts:[]};#r=!1;#i=!1;#s=new Map;constructor(t){this.#e=t}keepAs(t){if(this.#n)return;this.#n=t,this.#r=!0;let n=()=>this.#d(()=>this.#t.sender=this.#o);Rn(o=>{o===t&&(this.#h(),this.#t.sender?this.#u():n())}),document.addEventListener("visibilitychange",()=>document.hidden||n()),addEventListener("pagehide",()=>this.#t.sender===this.#o&&this.#d(()=>this.#t.sender="")),n()}get pending(){return this.#t.moves.filter(({refusal:t})=>!t)}get returned(){return this.#t.moves.filter(({refusal:t})=>t)}add(t){let n=this.pending.at(-1),o=n&&!t.draft&&JSON.stringify(n.command)===JSON.stringify(t.command),s=o?n.id:yt(),i=this.#s.get(s)??Promise.withResolvers();return this.#s.set(s,i),this.#d(()=>{let r=this.#t.moves.filter(({refusal:a,draft:c})=>!a||c?.words.length);this.#t.moves=o?r:[...r,{...this.#e.now(),...t,id:s}],this.#t.sender=this.#o}),{id:s,answer:i.promise}}gather(t,n){this.#d(()=>{let o=this.pending.at(-1),s=o?.gatheredAt&&o.subject===t&&!o.hasLeft&&!o.doubt?o:void 0,i=n(s?.command),r=this.#t.moves.filter(c=>c!==s),a=i?[{...this.#e.now(),id:yt(),command:i,subject:t,gatheredAt:Date.now()}]:[];this.#t.moves=[...r,...a],this.#t.sender=this.#o})}withdraw(t){this.#h();let n=this.pending.some(o=>o.id===t&&(!o.hasLeft||o.doubt));return n&&this.#p(t,Pp),n}confirm(t){this.#m(t,{doubt:void 0,...this.#e.now()})}dismiss(t){this.#d(()=>this.#t.moves=this.#t.moves.filter(n=>n.id!==t||!n.refusal))}async flush(){if(!this.#i){this.#i=!0;try{for(await null;this.#a;)await this.#c(this.#a)}finally{this.#i=!1}}}get#a(){let[t]=this.pending;return this.#e.connection.state==="open"&&this.#t.sender===this.#o&&!t?.doubt?t:void 0}async#c(t){let{id:n,command:o}=t;if(this.pending.length===1&&Math.abs(Date.now()-(t.gatheredAt??0))<qg)return void await $t(Fg);let s=await this.#e.review(t);if(this.#a?.id!==n||(this.#m(n,s??{hasLeft:!0}),s))return;let i=t.settles?{subject:t.subject,seq:t.seq}:void 0,r=await this.#e.connection.ask("do",n,o,i);this.delay=r?.type==="refused"&&Nn.includes(r.code)?r.message:"",this.delay?await $t(Dg):r?.type==="refused"&&r.code==="stale"&&i&&!t.draft?this.#m(n,{hasLeft:!1,doubt:r.message}):r?.type==="refused"?this.#p(n,r):r?.type==="done"&&this.#l(t,r)}#l(t,n){this.#s.get(t.id)?.resolve(n),this.#d(()=>{let{scene:o,seq:s}=this.#e.now();if(this.#t.moves=this.#t.moves.filter(({id:r})=>r!==t.id),Wg.includes(t.command.type)&&s===n.seq)for(let r of this.pending)r.scene=o;let i={...n,result:{id:n.result.id}};this.#t.receipts=[...this.#t.receipts,i].slice(-Ug)})}#p(t,n){this.#d(()=>{let[o,...s]=this.pending.slice(this.pending.findIndex(r=>r.id===t));if(o?.id!==t)return;o.refusal=n;let i=s.find(({subject:r})=>r&&r===o.subject);i&&(i.doubt="A choice that you made before it did not go through.")})}#m(t,n){this.#d(()=>Object.assign(this.pending.find(o=>o.id===t)??{},n))}#d(t){this.#h(),t(),this.#r=!!this.#n&&D(this.#n,this.#t),this.#u()}#h(){this.#r&&(this.#t=U(this.#n,{sender:this.#o,moves:[],receipts:[]}))}#u(){for(let[t,{resolve:n,reject:o}]of this.#s){let s=this.#t.moves.find(r=>r.id===t);if(s&&!s.refusal)continue;let i=this.#t.receipts.find(r=>r.id===t);i?n(i):o(new te(s?.refusal??Pp,s?.command)),this.#s.delete(t)}this.#e.changed(),this.flush()}};var Ks=class{seq=0;seat="";online=[];live={};perspective;excerpt;erasures=0;pageChanges=0;secretChanges=0;base="";#e=0;#o=0;#n;constructor(t,n){this.timeline=t,this.#n=n}get shown(){return this.excerpt?.timeline??this.perspective?.timeline??this.timeline}get viewpoint(){return{at:this.perspective?.at,audience:this.perspective?.seat}}get version(){let t=Math.max(this.seq,this.#e);return this.perspective?.at?`${this.perspective.at} ${this.erasures}`:String(t)}get pageListing(){return this.following(()=>[this.pageChanges,this.#e])}following(t){let n=this;return{get version(){return JSON.stringify(t())},get erasures(){return n.erasures}}}get view(){return this.perspective?.view??this.live}get now(){return Date.now()-this.#o}take(t){"online"in t&&(this.online=t.online),t.type==="welcome"?this.#t(t):t.type==="update"?this.#r(t):t.type==="done"&&t.seq>this.seq&&(this.#e=t.seq)}#t({seq:t,seat:n,base:o,view:s,title:i,now:r,entries:a}){Object.assign(this,{seq:t,seat:n,base:o,live:s}),this.live.campaign.name=i,this.pageChanges++,this.secretChanges++,this.#e=0,this.#o=Date.now()-Date.parse(r);let c=a.filter(({action:h})=>h>this.timeline.latest),d=c.length===a.length||c.some(({revises:h})=>h);this.#i(d?a:c,d)}#r({seq:t,patch:n,entries:o,reset:s}){let i=(o.find(({action:r})=>r>this.seq)?.action??0)-1;i>this.seq&&(this.#e=i),this.seq=t,this.live=Lp(this.live,n),this.#i(o,s)}#i(t,n){let o=n||t.some(({erases:s})=>s);o&&this.erasures++,t.some(({page:s,changes_pages:i,revises:r})=>s||i||r)&&this.pageChanges++,t.some(({secret:s,revises:i})=>s||i)&&this.secretChanges++,n?this.#s(t):this.timeline.take(t),n||o&&this.perspective?this.excerpt=void 0:this.perspective||this.excerpt?.timeline.take(t)}#s(t){this.timeline.reset(t,this.seq),t.length<10&&this.timeline.hasEarlier&&this.timeline.fetchEarlier(20).then(this.#n,()=>{})}};function Lp(e,t){if(!Np(t))return t;let n=Np(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=Lp(n[o],s);return n}var Np=e=>typeof e=="object"&&e!==null&&!Array.isArray(e);var Bp=/^\s*[/／](\S*)\s*(.*)$/s,Hg=200,{compare:ia}=new Intl.Collator("en",{sensitivity:"base"}),Gp=[{names:["w","whisper"],usage:"/w NAME words",read:Kg},{names:["r","roll"],usage:"/r 2d6+1 reason",read:Up},{names:["gr","gmroll"],usage:"/gr for a GM\u2019s secret dice",read:Vg}],zn=e=>ee(e,"text"),Dp=e=>Gp.find(({names:t})=>t.includes(e.match(Bp)?.[1].toLowerCase()??""));function qp(e,t,n){let[,o,s]=t.match(Bp)??[];if(o===void 0)return;let i=Dp(t);if(i)return i.read(e,s.trim(),n);let r=Gp.map(({usage:a})=>a).join(", or ");throw zn(`${L(`/${o}`)} is not a command. Try ${r}. To post it as it is, put \\ before it.`)}function Fp(e){if(e.split(`
`).some(Dp))throw zn("A /command works only at the very start of the text box. To keep it as words, put \\ before it.")}function Up(e,t,n){if(!t)throw zn("Say which dice to throw, as in /r 2d6+1 to climb.");return{type:"throw_dice",formula:t,with_reason:!0,character:n}}function Vg(e,t,n){return Object.assign(Up(e,t,n),{secret:!0})}function Kg({view:e},t){let n=[],[o,s]=[jp(e,t),t];if(!o)throw zn("Say whom to whisper to, as in /w GM words. Nobody here has that name.");for(;o;)n.push(...o.seats),s=o.rest,o=/^\s*\+/.test(s)?jp(e,s.replace(/^\s*\+\s*/,"")):void 0;if(s.startsWith("+"))throw zn("Nobody here has the name after the +.");return{type:"whisper",text:s.replace(/^[,:]?\s*/,""),to:[...new Set(n)],format:"markdown"}}function ra({seats:e,characters:t}){let n=Object.values(t).filter(({status:s,seat:i})=>s==="active"&&i in e),o=[...Object.entries(e).map(([s,{name:i}])=>({name:i,seat:s})),...n];return[{name:"GM",seat:""},...o.filter(({name:s})=>ia(s,"GM"))]}function jp(e,t){let n=t.match(/^@?["“”](.+?)["“”]/),o=n?[n[0].length]:[...t.matchAll(/(?=[\s,:+，：])|$/g)].map(({index:c})=>c),s=ra(e),i=o.filter(c=>c<=Hg).flatMap(c=>{let d=n?.[1]??t.slice(0,c).replace(/^@/,""),h=s.filter(({name:g})=>!ia(g,d));return(h.length?h:s.filter(({name:g})=>!ia(g.split(/\s/)[0],d))).map(({name:g,seat:u})=>({name:g,seat:u,end:c,isWhole:h.length>0}))}),r=i.at(-1);if(!r)return;let a=i.find(({seat:c,end:d,isWhole:h})=>c!==r.seat&&(h||d===r.end));if(a){let c=`${x(a.name)} or ${x(r.name)}`;throw zn(`That could be ${c}. Put the whole name in quotes, or choose Whisper and tick it.`)}return{seats:r.seat?[r.seat]:[],rest:t.slice(r.end)}}var Yg=1e3,zg=1500,Jg=["chat","whisper","summarise_scene","add_narration","match_speakers","set_transcript_offset","mark_scene_start"],aa=({story:e,sessions:t,scene:n})=>JSON.stringify([e.number,t,n?.title]);async function Wp(e,t){let n=e.seq-t.seq>=Yg,o=!Jg.includes(t.command.type)&&t.scene!==aa(e.live);if(!(!n&&!o)){try{if(!t.hasLeft||!await Qg(e,t))return{hasLeft:!1,doubt:"The story has moved on since you made it."}}catch(s){if(!(s instanceof te))throw s;return $t(zg).then(()=>({}))}return n?{doubt:"It may have arrived long ago, and would then happen twice."}:void 0}}async function Qg({api:e,seat:t},n){for(let o=n.seq;;){let{events:s}=await e.json("GET ./log",{after:o,seat:t});if(s.some(({command:i})=>i===n.command.type))return!0;if(!s.length)return!1;o=s[s.length-1].seq}}var Wo=class{entries=[];latest=0;sought=0;#e=1;#o=0;#n=0;#t=1/0;#r={from:0,upto:0,of:this.entries,entries:this.entries};jump={};#i;#s=!1;#a=0;constructor(t){this.#i=t}get hasEarlier(){return this.#e>1}get hasLater(){return this.#o<this.latest}reset(t,n=0){this.entries=t,this.latest=this.#o=t.at(-1)?.action??n,this.#e=t[0]?.action??n+1,[this.#n,this.#t]=[0,1/0],this.#a++}take(t){for(let n of t)n.action>this.latest?(this.hasLater||this.#c([n]),this.latest=n.action):n.action<this.#e||n.action>this.#o?this.#a++:this.entries=this.entries.map(o=>o.action===n.action?n:o)}get drawn(){let[t,n,o,s]=[this.#n,this.#t,this.entries,this.#r];return(t!==s.from||n!==s.upto||o!==s.of)&&(this.#r={from:t,upto:n,of:o,entries:o.filter(({action:i})=>t<=i&&i<=n)}),this.#r.entries}get showsStart(){return!this.hasEarlier&&this.drawn[0]===this.entries[0]}get showsEnd(){return!this.hasLater&&this.#t===1/0}async showEarlier(){let t=this.drawn[0];t===this.entries[0]&&await this.fetchEarlier(),t!==this.entries[0]&&this.drawn[0]?.action>=(t?.action??0)&&(this.#n=this.entries[Math.max(0,this.entries.indexOf(this.drawn[0])-50)].action),this.drawn.length>150&&(this.#t=this.drawn[149].action)}async showLater(){this.#t===1/0?await this.fetchLater():this.#t=this.entries.filter(({action:t})=>t>this.#t)[50]?.action??1/0,this.drawn.length>150&&(this.#n=this.drawn[this.drawn.length-150].action)}showLatest(){this.#t!==1/0&&([this.#n,this.#t,this.jump]=[this.entries.at(-50)?.action??0,1/0,{}])}trim(){let t=this.showsEnd&&(this.drawn.length>100||this.entries.length>150);return t&&this.reset(this.entries.slice(-50)),t}openAt(t,n){Object.assign(this,{sought:t,latest:n});let o=[{before:t+1},{after:t}];return this.#l(async()=>(await Promise.all(o.map(s=>this.#i({...s,limit:50/2})))).flat(),s=>{this.#e=s[0]?.action??1,this.#c(s)})}fetchEarlier(t=50){return this.#l(()=>this.#i({before:this.#e,limit:t}),n=>{this.entries=[...n,...this.entries],this.#e=n[0]?.action??1})}fetchLater(){return this.#l(()=>this.#i({after:this.#o,limit:50}),(t,n)=>this.#c(t,n))}#c(t,n=this.#o){this.entries=[...this.entries,...t],this.#o=t.at(-1)?.action??n}async#l(t,n){if(!this.#s){this.#s=!0;try{for(;;){let[o,s]=[this.#a,this.latest],i=await t();if(o!==this.#a)continue;let r=i.filter(({action:a})=>a<=this.latest);return n(r,s)}}finally{this.#s=!1}}}};var Xg=25e4,Ys=class extends Ks{game={};nextKey;isRestored=!1;isOutdated=!1;hasLostPause=vs("pausing",!1);constructor(t,n,o,s){let[i,r]=[new xe(n,t),()=>s()];super(new Wo(async c=>(await i.json("GET ./timeline",c)).entries),r),this.id=t,this.api=i,this.views=o,this.connection=new Hs(t,n,c=>{let d=this.timeline.latest;c&&this.take(c),s(c,c&&"entries"in c?c.entries.filter(h=>h.action>d):[])}),this.inbox=new Vs(this);let a={connection:this.connection,now:()=>({scene:aa(this.live),seq:this.seq}),changed:r};this.outbox=new Uo({...a,review:c=>Wp(this,c)}),this.pauses=new Uo({...a,review:async()=>{}})}get me(){return this.perspective?.seat??this.seat}get role(){return!this.perspective?.view&&this.live.seats[this.me]?.role||"spectator"}get isGm(){return this.role==="gm"}get writes(){return this.role!=="spectator"&&!this.perspective}get acts(){return this.role!=="spectator"&&!this.view.paused}get directs(){return this.acts&&this.isGm}get waits(){return Object.values(this.view.waiting).filter(t=>this.acts&&this.isAwaited(t)&&!this.game.hasPassed?.(this,t.subject??""))}get hasTurn(){return this.acts&&this.me in this.view.turns}isAwaited({seat:t}){return t?t===this.me:this.isGm}name(t){return x((this.view.characters[t]??this.view.seats[t])?.name??"Someone")}options(t){return t.map(n=>({value:n,label:this.name(n)}))}seats(t=()=>!0){return Object.keys(this.live.seats).filter(n=>t(this.live.seats[n],n))}owns(t){return this.view.characters[t]?.seat===this.me}plays(t){return this.acts&&(this.isGm||this.owns(t))}may(t,n){return this.plays(t)&&(this.view.moves[t]?.includes(n)??!1)}whoMay(t){return Object.keys(this.view.moves).filter(n=>this.may(n,t))}kept(...t){return[this.id,this.seat,...t].join(":")}async send(t,n=this.seq){if(t.type==="pause")return this.#e(t);if(this.perspective)throw ee("You are only looking. Go back to the table to act.");if(JSON.stringify(t).length>Xg)throw ee("That is far too long. Send it in parts.");"text"in t&&Fp(t.text??"");let o=It.sending,s=this.game.settles?.includes(t.type),{id:i,answer:r}=this.outbox.add({command:t,subject:this.game.subjectOf(t),settles:s,seq:n,draft:o?.saved});return o?.tickets.push({outbox:this.outbox,id:i}),r}#e(t){return vs("pausing",!0),this.pauses.add({command:t}).answer.finally(()=>vs("pausing",!1))}pending(t){return this.outbox.pending.filter(n=>n.subject===t).map(({command:n})=>n)}read(t,n){return this.api.json(t,{...this.viewpoint,...n})}rekey(t){this.api.key=t,this.connection.rekey(t)}restore(t){this.take(t),this.isRestored=!0}async preview(t){let n=await this.connection.ask("preview",yt(),t);if(n?.type==="previewed")return n.preview;throw new te(n?.type==="refused"?n:Zt)}async aboutGame(){let{games:t}=await this.api.json("GET api/games");return t.find(({name:n})=>n===this.live.campaign.game)}newTimeline(){return new Wo(async t=>(await this.read("GET ./timeline",t)).entries)}async timelineAround(t){let{perspective:n,erasures:o}=this,[s,i]=[n?.timeline??this.timeline,this.newTimeline()];if(await i.openAt(t,s.latest),this.perspective===n)return this.erasures!==o?this.timelineAround(t):Object.assign(i,{latest:s.latest})}take(t){if(super.take(t),t.type==="marked"&&this.inbox.takeMarks(t),t.type==="welcome"){this.isRestored=!1,this.outbox.keepAs(this.kept("outbox"));for(let n of[this.pauses,this.outbox])n.flush()}}};var Ho=e=>e.seats(({role:t})=>t!=="spectator");function Wt(e,{isVeteran:t,verb:n="Join the story",fields:o,sheet:s}){let i=t?"enter_veteran":"create_character",r=()=>F("seat","Played by",e.options(Ho(e)),e.me);y({title:t?"A veteran":"A new character",verb:t?"Enter the veteran":n,fields:a=>[v("name","Name"),p(e.isGm,r),o(a)],send(a){let c={name:a.text("name"),seat:a.optional("seat")};return e.send({type:i,...c,...s(a)})}})}var je=(e,t,n,o)=>n.length>0&&{label:t,run:()=>fp(`${t}: for whom?`,n.map(s=>({label:e.name(s),run:()=>o(s)})))};function zs(e,t,n){y({title:`${x(n)} enters`,verb:"Enter the scene",draft:`entrance ${t}`,fields:()=>B("entrance","The entrance",{optional:!0,hint:"What does everyone see first?"}),send:o=>e.send({type:"enter_scene",character:t,entrance:o.optional("entrance")})})}function Js(e,t){le(`Retire ${e.name(t)}?`,"This ends the character\u2019s part in the story. The sheet stays, to be read.","Retire",()=>e.send({type:"retire_character",character:t}))}var Hp=["A drive is why you cannot let this scene be. Aim it at something here: \u201CGet my sister off that tram\u201D.","An ability is anything you can lean on, about as broad as a skill: \u201CPicks locks\u201D, \u201CThe mayor\u2019s godchild\u201D, \u201CA borrowed uniform\u201D.","Two drives that pull apart make a story: \u201CKeep my post\u201D beside \u201CTell the truth about the crash\u201D."],Vp=["Start with something already happening that a stranger could not walk past.","Threaten one drive with the very thing that would serve another.","Give the opposition a want of its own, so that both sides might get their way."],Kp=[["Coming in","Make a character when a scene gives you something to object to. A drive says why you care, and an ability says what you bring. You may have as many characters as you like."],["Conflicts","Say what you want, and the GM says what the other side wants. You roll a die for each ability that pertains. A six succeeds, and each drive that pertains lowers that by one."],["Cancelling","Any side with a success gets its goal, so both may. You can give up your successes, one for one, to remove theirs. The card shows what each choice would do."],["Changing","After a scene with a conflict that was not a tie, you may reword a drive. When the GM declares one accomplished, replace it and gain an ability, or retire the character."]];var Jn=(e,t,n=!1)=>Object.entries(e.view.characters[t]?.drives??{}).filter(([,o])=>o.accomplished===n).map(([o,{text:s}])=>({value:o,label:s}));function Qs(e,t){y({title:`Reword one of ${e.name(t)}\u2019s drives`,verb:"Reword it",draft:`rewording ${t}`,fields:()=>l`
      ${Re("drive","Which drive?",Jn(e,t))}
      ${v("text","Its new wording",{hint:e.view.hints.adjust_drive})}
    `,send:n=>e.send({type:"adjust_drive",character:t,drive:n.text("drive"),text:n.text("text")})})}function Yp(e,t){y({title:`${e.name(t)} accomplishes a drive`,verb:"Declare it",fields:()=>l`${Re("drive","Which drive?",Jn(e,t))} ${v("how","How",{optional:!0})}`,send:n=>e.send({type:"accomplish_drive",character:t,drive:n.text("drive"),how:n.optional("how")})})}function Xs(e,t,n){let[o,{drives:s}]=[e.name(t),e.view.characters[t]];function i(){Le(),Js(e,t)}y({title:`What does ${o} want now?`,verb:"Go on",draft:`renewal ${n}`,fields:()=>l`
      <p><q class="ideal" dir="auto">${s[n].text}</q> is accomplished.</p>
      ${v("text","New drive",{hint:e.view.hints.renew_drive})}
      ${v("ability","New ability",{optional:!0})}
      ${p(e.may(t,"retire_character"),()=>l`
          ${w(e.view.hints.retire_character)}
          ${T(f(`Retire ${o} instead`,i,"small"))}
        `)}
    `,send:r=>e.send({type:"renew_drive",character:t,drive:n,text:r.text("text"),ability:r.optional("ability")})})}var Zg=[[],[4],[2,6],[2,4,6],[0,2,6,8],[0,2,4,6,8],[0,2,3,5,6,8]],zp=[14.5,24,33.5],ew=e=>qe`<circle class="pip" r="3.4" cx=${zp[e%3]} cy=${zp[Math.floor(e/3)]} />`,tw=(e=0)=>qe`<rect class="shell" x="5" y="5" width="38" height="38" rx="8" />${Zg[e].map(ew)}`,nw=e=>qe`
  <path class="shell" d="M24 2 45 20v10L24 46 3 30V20z" />
  <path class="facets" d="M24 2 37.5 29 24 37 10.5 29zM3 30l7.5-1M45 30l-7.5-1M24 37v9" />
  <text x="24" y="30">${e}</text>`,ow=qe`<circle class="badge" cx="40" cy="40" r="7.5" /><path class="check" d="m36.5 40 2.5 2.6 4.5-5" />`,sw=qe`<path class="stroke" d="M3 45 45 3" />`;function pn(e,t,n,o){return l`
    <svg
      class="die ${t===void 0?"blank":o?"cancelled":n?"hit":"miss"}"
      viewBox="0 0 48 48"
      role=${t?"img":j}
      aria-hidden=${t?j:"true"}
      aria-label=${t?`${t}, ${o?"a cancelled success":n?"a success":"a miss"}`:j}
    >
      ${e===6?tw(t):nw(t)} ${o?sw:p(n,()=>ow)}
    </svg>
  `}var Zs=(e,t,n,o=[])=>t.length?t.map((s,i)=>pn(e,s,n[i],o[i])):l`<span class="hint">No dice</span>`;function Vo(e,t,n,o){return Kn(t,l`<div class="faces">${Array.from({length:n},(i,r)=>l`
    <input
      type="number"
      inputmode="numeric"
      name=${e}
      min=${o===10?0:1}
      max=${o}
      required
      aria-label="${t}, die ${r+1}"
    />
  `)}</div>`)}var Ko=(e,t)=>e.all(t).map(n=>Number(n)||10),Qn=e=>p(e.view.options.typed_dice,()=>v("faces","Real dice",{optional:!0,example:"4 6",hint:"If you threw your own: every face, in order."}));function Xn(e){let t=e.text("faces").replaceAll("\u2212","-").match(/[^\s,;]+/g)?.map(Number);if(t?.some(n=>!Number.isSafeInteger(n)))throw ee("Type the faces as numbers, such as 4 6.","faces");return t}var ei=(e,{seat:t})=>t?e.name(t):"the GM";function Ht(e,t,n,o,s){let i=Object.values(e.view.waiting).find(c=>c.subject===t),r=i&&e.acts&&e.isAwaited(i),a=e.pending(t).some(({type:c})=>!e.game.beforeDice.includes(c));return l`
    <article
      class="card ${r?"mine":""}"
      aria-busy=${a}
      data-subject=${t}
      aria-label=${n}
      tabindex="-1"
    >
      <div>
        <p class="label">${n}</p>
        <h2>${o}</h2>
      </div>
      ${s} ${p(r?void 0:i,c=>w(`Waiting on ${ei(e,c)}.`))}
    </article>
  `}var Zn=(e,t,n)=>p(t.some(Boolean)||n.some(Boolean),()=>l`
      <div class="moves">
        <div class="buttons spacer">
          ${We(t).map(({label:o,run:s},i)=>f(o,s,i?"":"primary"))}
        </div>
        ${p(n.some(Boolean),()=>O("more",`Options for ${e.toLowerCase()}`,()=>X(e,n)))}
      </div>
    `);function dn(e,t){let[n,o,s]=[t(),e.seq,!0];return{get now(){return s&&([n,o,s]=[t(),e.seq,e.outbox.pending.length>0]),n},send:i=>e.send(i,o).catch(r=>{throw r.code==="stale"&&([n,o]=[t(),e.seq]),r})}}var ti=({timeline:e},t)=>({subject:t,dice:e.entries.find(n=>n.subject===t&&n.dice&&!n.undone)?.action}),ni=(e,t="")=>l`<dl class="odds ${t}">
    ${e.map(({name:n,chance:o,exact:s})=>l`<div title=${s??j}>
          <dt dir="auto">${n}</dt>
          <dd>${Bs(o)}</dd>
        </div>`)}
  </dl>`;var hn=500,ca="",Qp=()=>({targets:new Map,ids:new Map,places:new Map,actions:new Map}),Xp=()=>({targets:new Set,ids:new Set,places:new Set,actions:new Set}),[mn,Yo]=[Qp(),Xp()],pa=new Map,eo={targets:[],ids:[],places:[],actions:[]},Zp=()=>Object.values(eo).some(e=>e.length),[Jp,la]=[0,0];function zo(e){let t=JSON.stringify([e.viewpoint,e.erasures]);return t===ca&&e.pageChanges===Jp?la:(t!==ca&&([mn,pa]=[Qp(),new Map]),[ca,Jp]=[t,e.pageChanges],Yo=Xp(),++la)}function oi(e,t,n){return zo(e),Yo[t].has(n)||(Yo[t].add(n),Zp()||queueMicrotask(()=>iw(e)),eo[t].push(n)),mn[t].get(n)}function iw(e){for(;Zp();)rw(e)}async function rw(e){let t=Yo,[n,o,s,i]=[eo.targets,eo.ids,eo.places,eo.actions].map(r=>r.splice(0,hn));try{let r={targets:n,ids:o,places:s,actions:i.map(Number)},a=await e.api.json("POST ./lookup",e.viewpoint,r);if(t!==Yo)return;let[c,d]=[a.links,a.pages].map(m=>new Map(Object.entries(m)));for(let m of n)mn.targets.set(m,c.get(m)??null);for(let m of o)mn.ids.set(m,d.get(m)??null);for(let m of s)mn.places.set(m,a.places[m]??null);for(let[m,g]of Object.entries(a.missing))pa.set(m,g);let h=i.filter(m=>JSON.stringify(mn.actions.get(m))!==JSON.stringify(a.names[m]));for(let m of h)mn.actions.set(m,a.names[m]);if(![n,o,s,h].flat().length)return;la++,E()}catch(r){if(!(r instanceof te))throw r}}var to=(e,t)=>oi(e,"targets",t),Fe=(e,t)=>oi(e,"ids",t),ed=(e,t)=>oi(e,"places",t),si=(e,t)=>oi(e,"actions",String(t)),td=e=>pa.get(e);function H(e,t,n={},o=e){let s=()=>({...e.viewpoint,...typeof n=="function"?n():n});return W(()=>e.api.json(t,s()),o,s)}var ht=(e=[])=>p(e.length,()=>P(`This names ${ce(e.map(L))}, which the table cannot see. To keep a title back, give its link other words: [[Title|other words]].`)),no=e=>e?.hidden?P(`${L(e.title)} is hidden. The table will hear the name, and nothing else.`):"";var nd=40,ut=(e,t,n)=>$e(t,n.name,()=>aw(e,t,n))();async function oo(e,t,n){let{pages:o}=await e.read("GET ./titles",{q:n,kind:t});return o.find(({name:i})=>i.toLowerCase()===n.toLowerCase())?.id??String((await e.send({type:"write_page",kind:t,title:n})).result.id)}function aw(e,t,{name:n,label:o,kind:s,value:i="",blank:r,whenNone:a,isOutsidePlay:c}){let d="",h,m=H(e,"GET ./titles",()=>({q:d,kind:s,limit:nd})),g=()=>l`
    <input
      type="search"
      dir="auto"
      value=${d}
      aria-label="Narrow the list"
      placeholder="Type to narrow the list…"
      @input=${et(({value:u})=>d=u.trim())}
      @keydown=${u=>u.key==="Enter"&&u.preventDefault()}
    />
  `;return()=>{h=m.latest()?.pages??h;let u=t.all(n)[0]??i,$=h?.find(S=>S.id===u)??(u?Fe(e,u):null),k=[...new Set([$??[],h??[]].flat())];if(!k.length&&!d&&!u)return p(a,S=>h?w(S):Bo());let b=S=>l`<option value=${S.id} ?selected=${S.id===i}>${x(S.title)}</option>`,R=$===void 0?[{id:u,title:"\u2026",kind:s??"note"}]:[];return l`
      <div class="cluster">
        <label class="field">
          <span><span class="name">${o}</span> ${p(r,()=>l`<i>optional</i>`)}</span>
          <select name=${n} ?required=${!r}>
            <option value="">${r??"Choose\u2026"}</option>
            ${ze([...R,...k],b)}
          </select>
        </label>
        ${p(d||k.length>=nd,g)} ${p(!c,()=>no($))}
      </div>
    `}}var cw=30,ii=new Map,da=!1,Je=()=>new URLSearchParams(location.hash.slice(1)),he=()=>Je().get("place")??"table",ri=()=>ii.get(location.hash),ma=()=>document.querySelector(".leaf");function un(e){let t=[...Je()].filter(([o])=>["campaign","seat","key"].includes(o)),n=Object.entries(e).flatMap(([o,s])=>s===void 0?[]:[[o,String(s)]]);return de(Object.fromEntries([...t,...n]))}function ue(e,t,{replace:n=da,keepFocus:o=!1}={}){let[s,i]=[ri(),un(e)];s&&(s.scrolled=ma()?.scrollTop),Le(),t&&ii.set(i,t);for(let r of[...ii.keys()].slice(0,-cw))r!==i&&ii.delete(r);n?history.replaceState(history.state,"",i):i!==location.hash&&history.pushState({...history.state,canGoBack:!0},"",i),od(o)}function od(e=!1){E(),we(()=>{ma()?.scrollTo({top:ri()?.scrolled??0}),e||re(document.querySelector(".leaf [autofocus]")??ma())})}var sd=()=>he()!=="table"&&ue({}),ha=e=>history.state?.canGoBack?history.back():e();function ua(e){return he()==="table"||ri()?od(he()==="table"):fa(()=>e(Je()))}function fa(e){da=!0,e(),da=!1}function Jo(e,t,n){let o=he()===(t.place??"table");return l`<a href=${un(t)} aria-current=${o?"page":"false"} @click=${Lt(n)}
    >${e}</a
  >`}function ai(e,t,n){let o=({title:i,body:r,label:a,isRoot:c})=>l`
    <div class="leaf" role="group" aria-label=${i()} tabindex="0">
      <div class="leaf-head">
        ${c?"":O("back","Back",()=>ha(t))}
        ${a?l`<p class="label">${a()}</p>`:l`<h2 dir="auto">${i()}</h2>`}
      </div>
      ${r()}
    </div>
  `,s=ri();return l`
    <main class="other-place ${s?.isRoot?"root":""}" aria-label=${e} tabindex="-1">
      ${n} ${rt(s,p(s,o))}
    </main>
  `}var fn="story",ga="story",wa,id=new Set,Qo=matchMedia("(width < 52rem)");Qo.addEventListener("change",E);var gn=()=>fn;function $a(e,t){return(e===fn||!Qo.matches)&&id.add(e),p(id.has(e),t)}var rd=e=>wa?.(e);function ya(e){fn!=="panel"&&(ga=fn),wa=e,be(e?"panel":ga)}function be(e){fn=e,sd(),E()}function Vt(e,t){e.excerpt=void 0,e.shown.showLatest(),be("story"),requestAnimationFrame(()=>{let n=document.querySelector(`[data-subject="${CSS.escape(t??"")}"]`);n?.scrollIntoView({block:"nearest"}),re(n)})}function so(e){e.excerpt=void 0,e.shown.showLatest(),E();let t=document.querySelector(".timeline");t?.scrollTo({top:t.scrollHeight})}function io(){be("story"),we(()=>re(document.querySelector(".box textarea")))}function ad(){wa=void 0,fn==="panel"&&(fn=ga)}function va(e,t,n){let[o,s]=[e.name(t),e.view.characters[t]?.abilities??{}],i=[...n?.abilities??[],...n?.drives??[]],r=d=>d.map(h=>({...h,checked:i.includes(h.value)})),a=Object.entries(s).map(([d,{name:h}])=>({value:d,label:h})),c=r(Jn(e,t));return[ke(`abilities-${t}`,`${o}\u2019s abilities that pertain: a die each`,r(a)),p(c.length,()=>ke(`drives-${t}`,`${o}\u2019s drives that pertain: each lowers the target`,c))]}var xa=(e,t)=>({abilities:e.all(`abilities-${t}`),drives:e.all(`drives-${t}`)});function ci(e,t){y({title:"Open a conflict",verb:"Open it",draft:`goal ${t}`,fields:()=>l`
      ${v("goal",`${e.name(t)} wants to\u2026`,{example:"stop the tram before the bridge"})}
      ${va(e,t)}
      ${w("The GM has the last word on what pertains, and sets the opposition next.")}
    `,async send(n){let{result:o}=await e.send({type:"open_conflict",character:t,goal:n.text("goal"),...xa(n,t)});Vt(e,String(o.id))}})}function li(e,t){let n=e.view.conflicts[t],{character:o,opposition:s,may_rival:i=[]}=n,r=s?.rival?.character??"",a=e.options([...new Set([r,...i])].filter(Boolean)),c=[{value:"",label:"Dice that you set"},...a],d=m=>m.all("rival")[0]??r,h=m=>l`
    <div class="pair">
      ${me("dice","Dice",{value:String(s?.dice??2),min:1,max:20,hint:"More is stronger."})}
      ${me("target","Target",{value:String(s?.target??5),min:2,max:6,hint:"Lower is keener."})}
    </div>
    ${ut(e,m,{name:"npc",label:"Who they are",kind:"npc",blank:"Nobody in particular",value:s?.npc?.id})}
  `;y({title:`Oppose ${e.name(o)}`,verb:"Set the opposition",draft:`opposition ${t}`,fields:m=>l`
      <p><q class="ideal" dir="auto">${n.goal}</q></p>
      ${v("goal","The other side wants to\u2026",{value:s?.goal,hint:e.view.hints.oppose})}
      ${p(c.length>1,()=>F("rival","The other side is",c,r))}
      ${d(m)?va(e,d(m),s?.rival):h(m)}
      ${va(e,o,n)}
    `,send(m){let g=d(m),u=g?{rival:{character:g,...xa(m,g)}}:{dice:m.number("dice"),target:m.number("target"),npc:m.optional("npc")};return e.send({type:"oppose",conflict:t,goal:m.text("goal"),...u,...xa(m,o)})}})}function cd(e,{goal:t,dice:n,target:o,npc:s},i,{faces:r,hits:a=[],cancelled:c,successes:d=0}){let h=i&&e.view.characters[i.character],m=[...i?.abilities.map(g=>x(h?.abilities[g]?.name??""))??[],...i?.driven_by.map(L)??[]];return l`
    <div class="side">
      <p class="label">${h?.name??s?.name??"The opposition"}</p>
      <p dir="auto"><i>${t}</i></p>
      <div class="dice">${r?Zs(6,r,a,c):Array.from({length:n},()=>pn(6))}</div>
      <p>
        <b>${r?A(d,"success","successes"):A(n,"die","dice")}</b> at&nbsp;${o}+
      </p>
      ${p(m.length,()=>w(m.join(" \xB7 ")))}
    </div>
  `}function lw([e,{exact:t,percent:n}]){let o=t.includes("/")?Math.min(.999,Math.max(.001,n/100)):Number(t);return{name:ne(e),chance:o,exact:t}}function ld(e,t,n){let{opposition:o,outcome:s,choices:i=[]}=n,r={faces:n.opposing_faces,hits:n.opposing_hits,cancelled:n.opposing_cancelled,successes:n.opposing_successes},a=e.view.waiting[t],c=e.name(n.character),d=o?.rival?e.name(o.rival.character):x(o?.npc?.name??"the opposition"),h=o?`${c} against ${d}`:`Who stands in ${c}\u2019s way?`,m=i.length>0&&e.acts&&a&&(e.isGm||e.isAwaited(a)),g=[cd(e,n,n,n),p(o,u=>cd(e,u,u.rival,r))];return Ht(e,t,`${c}\u2019s conflict`,h,[l`<div class=${s?"result":""}>
      ${p(s,()=>l`<p><strong>${n.hint}</strong></p>`)}
      <div class="sides">${g}</div>
    </div>`,p(n.typed,()=>w("Real dice, typed in.")),p(n.odds,({win:u,both:$,tie:k,loss:b})=>ni(Object.entries({win:u,both:$,tie:k,loss:b}).map(lw))),p(!s&&(o||e.isGm),()=>w(n.hint)),p(m,()=>ye(i.map(u=>pw(e,t,u)))),dw(e,t,n),mw(e,t,n)])}var pw=(e,t,{count:n,hint:o})=>({label:n?`Cancel ${n}`:"Cancel none",hint:o,run:()=>e.send({type:"cancel_successes",conflict:t,count:n})});function dw(e,t,{character:n,moves:o,opposition:s}){let i=d=>e.plays(n)&&o.includes(d),r=d=>()=>e.send({type:d,conflict:t}),a=[i("roll_conflict")&&{label:"Roll the dice",run:r("roll_conflict")},i("roll_conflict")&&e.view.options.typed_dice===!0&&{label:"Type real dice",run:()=>hw(e,t)},i("oppose")&&e.isGm&&{label:s?"Change the opposition":"Oppose",run:()=>li(e,t)}],c=e.view.hints.call_off_conflict;return Zn("This conflict",a,[i("call_off_conflict")&&{label:"Call it off",hint:c,run:r("call_off_conflict")}])}function mw(e,t,{may_narrate:n=[]}){let o=n.find(i=>e.plays(i)),s=i=>e.send({type:"narrate_conflict",conflict:t,character:o,text:i.text("text")});return p(o,()=>K({title:`Narrate ${e.name(e.view.conflicts[t].character)}\u2019s conflict`,draft:`narration ${t}`,rescue:!0,about:ti(e,t),send:s},[B("text","What happens?",{hint:e.view.hints.narrate_conflict}),T(Y("Narrate"),f("Told it aloud",()=>D(e.kept("told"),t),"quiet"))]))}function hw(e,t){let n=dn(e,()=>e.view.conflicts[t]);y({title:"Real dice",verb:"Use these",draft:`faces ${t}`,fields:()=>p(n.now,({character:o,dice:s,opposition:i})=>l`
          ${Vo("faces",e.name(o),s,6)}
          ${Vo("opposing","The opposition",i?.dice??0,6)}
          ${w("Everyone will see that these were typed in.")}
        `),send:o=>n.send({type:"roll_conflict",conflict:t,faces:Ko(o,"faces"),opposing_faces:Ko(o,"opposing")})})}function ka(e,t){return!e.view.conflicts[t]?.outcome||ge(`narration ${t}`).words.length?!1:e.timeline.entries.findLast(({story:o,undone:s,kind:i})=>o&&!s&&!i.includes("_drive"))?.subject!==t||U(e.kept("told"),"")===t}var ba=e=>e.acts&&!!e.view.scene;function Sa(e){Wt(e,{verb:"Enter the scene",fields:()=>l`
      ${w(e.view.hints.create_character)} ${v("drive","Drive",{example:"Get my sister off that tram"})}
      ${v("ability","Ability",{example:"Knows every conductor"})}
      <div class="pair">
        ${v("extra","One more",{optional:!0})}
        ${F("extra-kind","Which is",qt({ability:"An ability",drive:"A drive"}))}
      </div>
      ${B("entrance","The entrance",{optional:!0,hint:"Show the ability, and what you are up against."})}
      ${St("What makes a good one",Hp)}
    `,sheet(t){let n=o=>[t.text(o),t.text("extra-kind")===o?t.text("extra"):""].filter(Boolean);return{drives:n("drive"),abilities:n("ability"),entrance:t.optional("entrance")}}})}var pd={drive:"Drive",second:"Second drive"},uw=([e,t],n)=>l`
  <div class="cluster">
    ${v(e,t,{optional:n>0,hint:"As it is worded today."})}
    ${J(`${e}-accomplished`,"Accomplished, and yet to be renewed")}
  </div>
`;function dd(e){Wt(e,{isVeteran:!0,fields:()=>l`
      ${Object.entries(pd).map(uw)} ${B("abilities","Abilities",{hint:"One on each line."})}
    `,sheet:t=>({drives:Object.keys(pd).filter(t.text).map(n=>({text:t.text(n),accomplished:t.has(`${n}-accomplished`)})),abilities:t.lines("abilities")})})}function Be(e,t,n,o="",s=void 0){let i=de({campaign:e.id,seat:e.seat,page:t,...s&&{place:"world",section:s}});return l`<a class="to-page ${o}" href=${i} @click=${Lt(()=>e.views.page(e,t,s))}
    >${n}</a
  >`}function ft(e,t,n){let o=t&&si(e,t);if(!o)return n;let i=Object.keys(o).sort((a,c)=>c.length-a.length).map(a=>a.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")).join("|");return n.split(new RegExp(`(?<!\\p{LC})(${i})(?!\\p{LC})`,"u")).map((a,c)=>c%2?Be(e,o[a],a,"quiet"):a)}var fw=300,md=8,wn=new Map,hd=new WeakMap,Ta=new IntersectionObserver(e=>{for(let{target:t,isIntersecting:n}of e)n&&hd.get(t)?.()});function gw(e,t,n){let o=`${t} ${n}`,s=wn.get(o)??e.api.request("GET ./images/{image}",{image:t,size:n?"thumbnail":void 0},void 0,{isFile:!0}).then(({response:i})=>URL.createObjectURL(i));if(s.catch(()=>wn.delete(o)),wn.delete(o),wn.set(o,s),wn.size>fw){let[[i,r]]=wn;wn.delete(i),r.then(URL.revokeObjectURL,()=>{})}return s}var ww=Ie(class extends _e{#e="";render(e,t,n){}update({element:e},[t,n,o]){let s=`${n} ${o}`;s!==this.#e&&(this.#e=s,e.removeAttribute("src"),hd.set(e,async()=>{try{let i=await gw(t,n,o);if(s!==this.#e)return;e.setAttribute("src",i),Ta.unobserve(e)}catch(i){if(!(i instanceof te))throw i}}),Ta.unobserve(e),Ta.observe(e))}}),Ke=(e,t,n="",{small:o=!1}={})=>l`<img class="picture" alt=${n} ${ww(e,t,o)} />`;function pi(e,t,n="",o=""){let{erasures:s}=e,i=1;function r(d){let h=document.querySelector(".zoomed"),[m,g]=[(h.scrollLeft+h.clientWidth/2)/i,(h.scrollTop+h.clientHeight/2)/i];i=Math.min(md,Math.max(1,i*d)),E(),we(()=>h.scrollTo(m*i-h.clientWidth/2,g*i-h.clientHeight/2))}let a=()=>l`
    <div
      class="zoomed"
      data-zoom=${i}
      role="group"
      aria-label="The picture"
      tabindex="0"
      @dblclick=${()=>r(i<md?2:0)}
    >
      ${p(e.erasures===s,()=>Ke(e,t,n))}
    </div>
    <div class="buttons end">
      ${O("minus","Zoom out",()=>r(.5),"repeats")}
      ${O("plus","Zoom in",()=>r(2),"repeats")}
    </div>
  `;return l`<button type="button" class="figure ${o}" title="Enlarge" @click=${()=>C(n||"Picture",a,"wide enlarged")}>
    ${Ke(e,t,n||"A picture",{small:o==="small"})}
  </button>`}var Aa=6;function _a({view:e},t){let n=Math.max(Object.keys(e.characters).indexOf(t),Object.keys(e.seats).indexOf(t));return n<0?Aa+Number(t.replace(/\D/g,""))%Aa:n%(2*Aa)}function di(e,t,n){let{portraits:o,characters:s,seats:i}=e.view,r=!(t in s||t in i),a=(o[t]??(r?Fe(e,t):void 0))?.image,c=p(a,h=>Ke(e,h,"",{small:!0})),d=n.match(/[\p{L}\p{N}]/u)?.[0];return l`<span class="avatar" aria-hidden="true" data-hue=${_a(e,t)} data-initial=${d}
    >${c}</span
  >`}var $w={active:"",aside:"Set aside",dead:"Dead",retired:"Retired"},$n=(e,t,n,o,s=n)=>l`
  <button
    type="button"
    class="why"
    title="How did it come to this?"
    @click=${()=>e.views.ledger(e,t,n,s)}
  >
    ${o}
  </button>
`,Xo=e=>l`<span class="lines">${e.map(t=>l`<span>${t}</span>`)}</span>`,mi=(e,t,n,o)=>l`
  <details ?open=${e.owns(t)}>
    <summary class="label">${ne(n)} · ${o.length}</summary>
    ${$n(e,t,n,Xo(o))}
  </details>
`;function yw(e,t){let{description:n,has_backstory:o}=e.view.profiles[t]??{},s=()=>f("Backstory",()=>e.views.page(e,t),"small quiet");return[p(n,()=>q(n,"hint")),p(o,()=>cn(s()))]}function vw(e,t){let{name:n,seat:o,status:s}=e.view.characters[t],i=e.owns(t)?"Yours":o in e.view.seats?e.name(o):"No player";return l`
    <article class="sheet ${s} ${e.owns(t)&&!e.isGm?"mine":""}" aria-label=${n} tabindex="-1">
      <div class="sheet-head">
        ${di(e,t,n)}
        <div>
          <h3 dir="auto">${Be(e,t,n,"quiet")}</h3>
          <p class="hint">
            ${p(e.view.profiles[t]?.pronouns,r=>l`<bdi>${r}</bdi> · `)}${i}${p(t in e.view.present,()=>" \xB7 in the scene")}
          </p>
        </div>
        ${p($w[s],z)}
        ${O("more",`Options for ${n}`,()=>e.views.characterMenu(e,t))}
      </div>
      ${yw(e,t)} ${e.game.sheet(e,t)}
    </article>
  `}function ud(e){let{characters:t}=e.view,n=Object.keys(t).sort((r,a)=>Number(e.owns(a))-Number(e.owns(r))),{playing:o=[],gone:s=[]}=Object.groupBy(n,r=>t[r].status==="active"?"playing":"gone"),i=r=>ie(r,a=>vw(e,a));return _("Characters",l`
      ${o.length?i(o):w("Nobody is in play yet.")} ${e.game.sharedSheet?.(e)}
      ${p(s.length,()=>Q(`${A(s.length,"character")} out of play`,i(s)))}
    `,p(e.game.mayCreate(e),()=>O("plus","New character",()=>e.game.create(e))))}var Se=(e,t,n,o,s=e.may(t,n))=>(e.isGm||e.role==="player"&&e.owns(t))&&(s?o:{...o,barred:n}),Oa=e=>We(e).filter(({barred:t})=>!t);function hi(e,t,n){let o=We(t).filter(({barred:i})=>i);function s(){let i=W(()=>e.api.json("GET ./moves",{character:n}),e);function r(a){let c=i.latest()?.moves[a.barred??""];return c?.allowed?{...a,barred:void 0}:{...a,hint:c?.reason??"\u2026"}}X("Not possible now",()=>o.map(r))}return o.length>0&&!e.perspective&&{label:"What is not possible now, and why",run:s}}function fd(e,t){let{drives:n,abilities:o}=e.view.characters[t],s=({text:r,accomplished:a})=>a?l`<q class="ideal disabled" dir="auto">${r}</q> ${z("Accomplished")}`:l`<q class="ideal" dir="auto">${r}</q>`,i=Object.values(o).map(({name:r})=>r);return[$n(e,t,"drives",Xo(Object.values(n).map(s))),mi(e,t,"abilities",i)]}function gd(e,t){let{hints:n,moves_aside:o}=e.view,s=e.may(t,"accomplish_drive")||e.acts&&!!o[t]?.includes("accomplish_drive");return[Se(e,t,"open_conflict",{label:"Open a conflict",run:()=>ci(e,t)}),Se(e,t,"adjust_drive",{label:"Reword a drive",hint:n.adjust_drive,run:()=>Qs(e,t)}),...Jn(e,t,!0).map(({value:i,label:r})=>Se(e,t,"renew_drive",{label:`Replace ${L(r)}`,run:()=>Xs(e,t,i)})),e.isGm&&Se(e,t,"accomplish_drive",{label:"Declare a drive accomplished",hint:n.accomplish_drive,run:()=>Yp(e,t)},s)]}function xw(e){let{characters:t,present:n,scene:o}=e.view,i=Object.keys(t).filter(r=>t[r].status==="active").filter(r=>o&&e.acts&&e.owns(r)&&!(r in n));return[je(e,"Open a conflict",e.whoMay("open_conflict"),r=>ci(e,r)),je(e,"Enter the scene",i,r=>zs(e,r,e.name(r))),!e.isGm&&ba(e)&&{label:"Bring in a new character",run:()=>Sa(e)}]}var wd={sheet:fd,choices:gd,prompts:xw,create:Sa,veteran:dd,mayCreate:ba,board(e){let{conflicts:t}=e.view,n=Object.keys(t).filter(o=>!t[o].narrated);return ie(n,o=>{let s=ld(e,o,t[o]);return ka(e,o)?Q(`${e.name(t[o].character)}\u2019s conflict, told aloud`,s):s})},answers:{oppose:(e,{subject:t=""})=>li(e,t),adjust_drive:(e,{character:t})=>Qs(e,t),renew_drive:(e,{character:t,subject:n=""})=>Xs(e,t,n)},beforeDice:["open_conflict","oppose"],afterDice:["cancel_successes","narrate_conflict"],subjectOf:e=>"conflict"in e?e.conflict:void 0,settles:["roll_conflict","cancel_successes"],hasPassed:ka,pressure:Vp,guide:Kp};var $d=["Look for a track that is nearly full, and give its owner a reason to risk it.","Threaten something that is written on a sheet.","Let the last success at a price come due."],yd=[["Your game, your rules","The GM describes the sheet and its rolls. The table throws the dice and keeps the record."],["Rolling","Press a stat on your sheet, and say what you are trying. Roll at once, or put the roll on the table, where the GM can set its terms and others can help."],["Your sheet","Nothing changes by itself, even when a roll names a cost. Press a box to mark it. For anything else, or to give the recap a reason, press Change the sheet."],["Looking back","Press a track\u2019s name to see how it came to be so. A mistake can be undone from its entry."]];var lt="shared",pt=({view:e},t)=>(t===lt?e.shared:e.characters[t])??{fields:{},order:[]},ui=(e,t)=>t===lt?x(e.view.design.shared_name??""):e.name(t),vd=(e,t)=>t===lt?e.acts:e.may(t,"change_sheet"),Ma=(e,t,n)=>e===lt?{type:"change_shared_sheet",changes:t,reason:n}:{type:"change_sheet",character:e,changes:t,reason:n};function ro({view:e},{takes_stat:t,stats:n}){let o=e.design.fields.filter(({kind:s,shared:i})=>s==="number"&&!i);return t?n??o.map(({id:s})=>s):[]}var fi=(e,t,n)=>pt(e,t).fields[n]??e.view.shared.fields[n],Ea=e=>e&&"changes"in e?e.changes:[],Zo=(e,t,n)=>(e.perspective?[]:e.pending(t)).flatMap(Ea).reduce((o,{field:s,change:i})=>o+(s===n?i??0:0),pt(e,t).fields[n].number??0);function gi(e,t,n,o){let[{maximum:s},i]=[pt(e,t).fields[n],Zo(e,t,n)+o];s&&(o>0?i>s:i<0)||e.outbox.gather(t,r=>{let a=o+(Ea(r).find(({field:d})=>d===n)?.change??0),c=[...Ea(r).filter(({field:d})=>d!==n),...a?[{field:n,change:a}]:[]];return c.length?Ma(t,c):void 0})}function wi(e,t,n,o,s){let i=ro(e,o).flatMap(c=>{let d=fi(e,n,c);return d?{value:c,label:`${x(d.name)} ${d.number}`}:[]}),r=({name:c,options:d},h)=>F(`${o.id} choice ${h}`,x(c),[{value:"",label:"Not set"},...d.map((m,g)=>({value:String(g),label:m}))],String(s.choices?.[h])),a=s.difficulty??o.difficulty;return l`
    ${p(o.takes_stat,()=>F(`${o.id} stat`,"Roll with",[...s.stat?[]:[{value:"",label:"Pick one"}],...i],s.stat))}
    ${p(o.choices,c=>l`<div class="pair">${c.map(r)}</div>`)}
    ${p(a!==void 0,()=>ln(t,`${o.id} difficulty`,"Difficulty",{value:a}))}
    ${ln(t,"modifier",o.pool?"Extra dice":"Bonus",{value:s.modifier})}
  `}function $i(e,{id:t,choices:n}){return{stat:e.optional(`${t} stat`),modifier:e.number("modifier"),difficulty:e.optionalNumber(`${t} difficulty`),choices:n?.map((o,s)=>e.optionalNumber(`${t} choice ${s}`)??null)}}function kw(e,t,n){let o=dn(e,()=>e.view.calls[t]);y({title:"The roll\u2019s terms",verb:"Set them",draft:!1,fields:s=>p(o.now,i=>wi(e,s,i.character,n,i)),send:s=>o.send({type:"set_terms",call:t,...$i(s,n)})})}function bw(e,t){let n=dn(e,()=>e.view.calls[t]);y({title:"Real dice",verb:"Enter them",draft:!1,fields:()=>Qn(e),send:o=>n.send({type:"roll_dice",call:t,faces:Xn(o)??[]})})}function Sw({bands:e,critical_match:t},n){let o=(i,r)=>({name:i,chance:Number(r.toFixed(12))}),s=e.map(({name:i},r)=>o(i,n.bands[r]));return ni(t?[...s,o("Critical",n.critical)]:s,"many")}function xd(e,t){let{character:n,goal:o,stat:s,choices:i,helpers:r,difficulty:a,dice:c,odds:d,...h}=e.view.calls[t],m=e.view.design.rolls.find(se=>se.id===h.roll),g=e.plays(n),{helping:u=[],free:$=[]}=Object.groupBy(Object.keys(e.view.moves).filter(se=>se!==n&&e.plays(se)),se=>r.includes(se)?"helping":"free"),k=[s&&x(fi(e,n,s).name),...(m.choices??[]).map(({name:se,options:bo},pe)=>`${x(se)}: ${x(bo[i[pe]??-1]??"not set")}`),a!==void 0&&`Difficulty: ${a}`],b=g&&{label:"Roll the dice",run:()=>e.send({type:"roll_dice",call:t})},R=g&&{label:"Set the terms",run:()=>kw(e,t,m)},S=je(e,m.pool?"Help with a die":"Help with +1",$,se=>e.send({type:"offer_help",call:t,character:se})),I=je(e,"Stop helping",u,se=>e.send({type:"withdraw_help",call:t,character:se})),G=[g&&S,g&&I,g&&!!e.view.options.typed_dice&&{label:"Enter real dice",run:()=>bw(e,t)},g&&{label:"Call it off",run:()=>e.send({type:"cancel_roll",call:t})}],ve=g?e.owns(n)?[b,R]:[R,b]:[S,I],fe=`${e.name(n)} rolls ${x(m.name)}`,Me=l`
    <div class="pool">${k.filter(Boolean).map(se=>z(se))}</div>
    <p>
      <strong dir="ltr">${c}</strong
      >${p(m.against,se=>` against ${se}`)}${p(r.length,()=>`, with help from ${ce(r.map(se=>e.name(se)))}`)}
    </p>
    ${d?p(m.bands.length,()=>Sw(m,d)):w("The odds of these dice cannot be counted quickly.")}
    ${Zn("The roll",ve,G)}
  `;return Ht(e,t,fe,x(o??m.name),Me)}var Ca=({name:e})=>`text for ${e}`;function Tw(e,t,n){let{kind:o,number:s=0,maximum:i,items:r=[]}=n,a=x(n.name);if(o==="text")return v(Ca(n),a,{optional:!0});if(o==="list"){let d=r.map(({id:h,text:m})=>({value:h,label:x(m)}));return l`<div class="cluster">
      ${B(`${t}-add`,`Add to ${a}`,{optional:!0,hint:"One on each line."})}
      ${p(r.length,()=>ke(`${t}-remove`,`Take off ${a}`,d))}
    </div>`}return ln(e,t,a,{note:d=>`${d?`${s} \u2192 ${s+d}`:`now ${s}`}${i?` of ${i}`:""}`})}function Aw(e,t,n){return n.kind==="text"?{field:t,text:e.changed(Ca(n))}:n.kind==="list"?{field:t,add:e.lines(`${t}-add`),remove:e.all(`${t}-remove`)}:{field:t,change:e.number(t),maximum:e.number(`${t}-maximum`)||void 0}}function es(e,t){let n=()=>pt(e,t).fields,o=()=>pt(e,t).order,s=r=>o().filter(a=>n()[a].kind===r);function i(r){let{name:a,maximum:c}=n()[r];return me(`${r}-maximum`,`Most ${x(a)}`,{optional:!0,min:1,hint:`It is ${c} now.`})}y({title:`Change ${ui(e,t)}\u2019s sheet`,verb:"Change it",draft:`sheet ${t}`,original:()=>Object.fromEntries(s("text").map(r=>[Ca(n()[r]),n()[r].text])),fields:r=>l`
      ${v("reason","Why?",{optional:!0,hint:"It goes in the ledger and the recap.",example:"takes a knife in the ribs"})}
      ${p(s("number").length+s("track").length,()=>w("Say how much each number goes up or down."))}
      ${ie(o(),a=>Tw(r,a,n()[a]))}
      ${p(s("track").length,()=>Q("Change a maximum",ie(s("track"),i)))}
    `,send:r=>e.send(Ma(t,o().map(a=>Aw(r,a,n()[a])),r.optional("reason")))})}function kd(e,t){y({title:`${e.name(t)} dies`,verb:"Record the death",draft:`death ${t}`,fields:()=>v("how","How",{optional:!0,hint:"This ends the character\u2019s part. The sheet stays."}),send:n=>e.send({type:"record_death",character:t,how:n.optional("how")})})}function _w(e,{id:t,name:n,kind:o,start:s,maximum:i}){let r=x(n);return o==="text"?v(t,r,{optional:!0}):o==="list"?B(t,r,{optional:!0,hint:"One on each line."}):o==="number"?ln(e,t,r,{value:s}):l`<div class="pair">
    ${me(t,r,{value:String(s),min:0})}
    ${me(`${t}-maximum`,`Most ${r}`,{value:String(i),min:1})}
  </div>`}function Ow(e,{id:t,kind:n,maximum:o}){if(n==="text")return{field:t,text:e.optional(t)};if(n==="list")return{field:t,add:e.lines(t)};let s=e.number(`${t}-maximum`);return{field:t,number:e.number(t),maximum:s&&s!==o?s:void 0}}function yi(e,t=!1){let n=()=>e.view.design.fields.filter(({shared:o})=>!o);Wt(e,{isVeteran:t,fields:o=>l`
      ${p(e.view.design.about,s=>q(s,"hint"))}
      ${ze(n(),(s,i)=>[p(s.group!==n()[i-1]?.group&&s.group,r=>l`<h3 dir="auto">${r}</h3>`),_w(o,s)])}
      ${p(!n().length,()=>w("The GM has yet to design the sheet. You can fill it in later."))}
    `,sheet:o=>({values:n().map(s=>Ow(o,s))})})}var Ge=(e,t)=>e.held(t).split(" ").filter(Boolean),Ew=()=>"new"+crypto.getRandomValues(new Uint32Array(1))[0],vi=e=>e.startsWith("new");function ao(e,t,n=({id:o})=>String(o??Ew())){let o=t.map(n),s=t.flatMap((i,r)=>Object.entries(i).flatMap(([a,c])=>{let d=`${o[r]}:${a}`;return typeof c=="boolean"?[[d,c?"on":""]]:Array.isArray(c)?a==="stats"?[[d,c]]:a==="options"?[[d,c.join(`
`)]]:Object.entries(ao(d,c,(h,m)=>`${d}${m}`)):[[d,String(c)]]}));return{[e]:o.join(" "),...Object.fromEntries(s)}}function bd({fields:e,put_away:t,rolls:n,shared_name:o,title:s,about:i,credit:r}){let a=e.every(({kind:d,turning_point:h})=>d!=="track"||h===void 0),c=d=>({turning_point:a&&d.kind==="track",...d});return{...ao("put away",t.map(c)),...ao("fields",e.map(c)),...ao("rolls",n),shared_name:o,title:s,about:i,credit:r}}var Ra=(e,t)=>Ge(e,t).filter(n=>e.text(`${n}:name`)),Ia=["name","least","outcome","face","times","beats","critical"];function Mw(e,t){let n=(a,c)=>Ge(e,`${t}:${a}`).some(d=>c.some(h=>e.isChanged(`${d}:${h}`))),o=a=>e.isChanged(`${t}:${a}`)?e.optionalNumber(`${t}:${a}`)??"":void 0,s=Ra(e,`${t}:bands`).map(a=>({name:e.text(`${a}:name`),outcome:e.optional(`${a}:outcome`),critical:e.has(`${a}:critical`)||void 0,...Object.fromEntries(["least","face","times","beats"].map(c=>[c,e.optionalNumber(`${a}:${c}`)]))})),i=Ra(e,`${t}:choices`).map(a=>({name:e.text(`${a}:name`),options:e.lines(`${a}:options`)})),r=e.all(`${t}:stats`).map(a=>Ge(e,"fields").indexOf(a));return{id:vi(t)?void 0:t,name:e.changed(`${t}:name`),formula:e.changed(`${t}:formula`),bands:n("bands",Ia)?s:void 0,stats:e.isChanged(`${t}:stats`)?r:void 0,empty:e.changed(`${t}:empty`),cap:o("cap"),difficulty:o("difficulty"),against:e.changed(`${t}:against`),critical_match:e.isChanged(`${t}:critical_match`)?e.has(`${t}:critical_match`):void 0,choices:n("choices",["name","options"])?i:void 0}}function Sd(e){let t=Ge(e,"rolls").map(c=>Mw(e,c)),n=t.map(({formula:c})=>c?.toLowerCase()).join(" "),o=Ge(e,"fields").map(c=>{let d=e.text(`${c}:name`),h=e.text(`${c}:kind`);return{id:vi(c)?void 0:c,name:n.includes(d.toLowerCase())?d:e.changed(`${c}:name`),kind:h,start:e.optionalNumber(`${c}:start`),maximum:e.optionalNumber(`${c}:maximum`),group:e.changed(`${c}:group`),shared:e.has(`${c}:shared`),turning_point:h==="track"?e.has(`${c}:turning_point`):void 0}}),[s,i,r,a]=["title","about","credit","shared_name"].map(e.changed);return{type:"design_sheet",fields:o,rolls:t,title:s,about:i,credit:r,shared_name:a||void 0}}function Td(e,t){let[n,o,s,i,r]=t.split(".");if(!o)return n;let a=Ge(e,n)[Number(o)];return r?`${Ra(e,`${a}:${s}`)[Number(i)]}:${r}`:`${a}:${s}`}var yn=!0,vn=(e,t,n,o=!1)=>l`<label ?hidden=${o}><span class="name">${e}</span> <input type=${n} name=${t} /></label>`,Ad=(e,t)=>l`
  <div class="bounds">
    ${vn("Group",`${e}:group`,"text")} ${vn("Shared",`${e}:shared`,"checkbox")}
    ${vn("Its end is a turning point",`${e}:turning_point`,"checkbox",t!=="track")}
  </div>
`,_d=(e,t)=>l`
  <details class="band-parts" ?open=${["face","beats","critical"].some(n=>e.original?.[`${t}:${n}`])}>
    <summary>Conditions</summary>
    <div class="bounds">
      ${vn("Needs the face",`${t}:face`,"number")} ${vn("On this many dice",`${t}:times`,"number")}
      ${vn("Beats this many dice",`${t}:beats`,"number")} ${vn("Critical",`${t}:critical`,"checkbox")}
    </div>
  </details>
`;function Od(e,t){let n=Ge(e,"fields").filter(o=>["number","track"].includes(e.held(`${o}:kind`))).map(o=>({value:o,label:x(e.held(`${o}:name`))}));return[v(`${t}:empty`,"With an empty pool, throw",{optional:yn,example:"2d6kl1"}),me(`${t}:cap`,"Highest total",{optional:yn}),me(`${t}:difficulty`,"Usual difficulty",{optional:yn,hint:"The results\u2019 totals then count from it."}),v(`${t}:against`,"Dice to beat",{optional:yn,example:"2d10"}),J(`${t}:critical_match`,"It is critical when those dice match"),ke(`${t}:stats`,"\u201Cstat\u201D can be (with none ticked, any number)",n)]}var Ed=()=>[v("title","Title",{optional:yn}),B("about","For the players",{optional:yn,hint:"It is shown as they make a character."}),B("credit","Credit",{optional:yn})];var Cd="Fields with the same name keep their values. The others are put away, and can be brought back. The rolls are replaced.",Md=e=>String(e).trim().toLowerCase().replace(/\s+/g," ");function Rd(e,t){let n=[...e.view.design.fields,...e.view.design.put_away];function o(i,r,a){let c=n.find(({name:h})=>Md(h)===Md(i?.name))?.id,d=a.every(h=>h?.turning_point===void 0);return c?{group:"",shared:!1,turning_point:d,...i,id:c}:i}let s=Array.isArray(t?.fields)?t.fields.map(o):t?.fields;return e.send({title:"",about:"",credit:"",...t,fields:s,type:"design_sheet"}).catch(i=>{throw i instanceof te&&i.field&&(i.message=`In ${i.field}: ${i.message}`),i})}function Cw(e){y({title:"Load a design",verb:"Load it",draft:!1,fields:()=>[mt("design","Design",{hint:"A .json file, saved from any campaign."}),w(Cd)],async send(t){let n=await new Response(t.file("design")).json().catch(o=>{throw ee(`That file is not JSON. ${o.message}`)});await Rd(e,n)}})}function xi(e,t){let n=W(()=>e.api.json("GET api/designs")),o=({name:i,title:r,about:a,credit:c})=>({label:r,hint:a.split(". ")[0],async run(){let d=await e.api.json("GET api/designs/{design}",{design:i});le(r,[a,t?"":` ${Cd}`,w(c)],"Use this design",()=>Rd(e,d))}}),s={label:"A file",hint:"Saved from another campaign.",run:()=>Cw(e)};C("Start from\u2026",i=>n(({designs:r})=>ye([...r.map(o),s,t],i)),"menu")}var Pd="Design the sheet",Nd={number:"Number",track:"Track",list:"List",text:"Text"},Rw={"":"Neither",success:"Good",mixed:"Mixed",failure:"Bad"},Iw={number:"Wits",track:"Harm",list:"Gear",text:"Calling"};function Pa(e){let{fields:t,put_away:n,rolls:o}=e.view.design;t.length+n.length+o.length||ge(Pd).isTouched?Id(e):xi(e,{label:"A blank sheet",hint:"Add your own fields and rolls.",run:()=>Id(e)})}function Id(e){y({title:Pd,verb:"Save the sheet",isPartial:!0,original:()=>bd(e.view.design),fields:t=>[Pw(t),Lw(t),Q("Title and credit",Ed())],send:t=>e.send(Sd(t)).catch(n=>{throw n instanceof te&&n.field&&(n.field=Td(t,n.field)),n})})}function Pw(e){let t=Ge(e,"fields"),o=["fields","put away"].flatMap(r=>String(e.original?.[r]).split(" ").filter(Boolean)).filter(r=>!t.includes(r)),s=r=>f(`Bring back ${x(e.held(`${r}:name`))}`,()=>bi(e,"fields",[...t,r]),"small quiet"),i=Object.keys(Nd).map(r=>f(`Add a ${r}`,()=>Si(e,"fields",r==="track"?{kind:r,maximum:6}:{kind:r}),"small"));return _("On the sheet",[w("A number can be rolled with. A track fills or empties, up to a maximum. A list holds things, and a text a line."),ki(e,"fields",r=>Nw(e,r)),T(i),v("shared_name","The shared sheet\u2019s name",{optional:!0,example:"The crew",hint:"If any field is shared."}),p(o.length,()=>[w("Put away, with all that was written in them:"),T(o.map(s))])])}function Nw(e,t){let n=e.held(`${t}:kind`),o=e.held(`${t}:name`).trim()||"the new field";return l`
    <fieldset class="design-field" aria-label=${ne(o)}>
      <input type="text" dir="auto" name="${t}:name" aria-label="Name" placeholder=${Iw[n]} required />
      ${Ld(`${t}:kind`,"Kind",Nd)} ${jd(e,"fields",t,o)}
      <div class="bounds" ?hidden=${n!=="track"}>
        <label><span class="name">Starts at</span> <input type="number" name="${t}:start" placeholder="0" /></label>
        <label><span class="name">Maximum</span> <input type="number" name="${t}:maximum" /></label>
      </div>
      ${Ad(t,n)}
    </fieldset>
  `}function Lw(e){let t=l`<dl class="examples">
    <dt>2d6 + Wits</dt>
    <dd>Adds a number or a track, by its name.</dd>
    <dt>2d6 + stat</dt>
    <dd>The roller picks which number to add.</dd>
    <dt>(Wits)d6kh1</dt>
    <dd>One die for each point, keeping the highest.</dd>
    <dt>(stat)d10>=8</dt>
    <dd>Counts the dice that show 8 or more.</dd>
    <dt>Wits − d%</dt>
    <dd>To roll under: 0 or more succeeds.</dd>
  </dl>`;return _("Rolls",[ki(e,"rolls",n=>Bw(e,n)),T(f("Add a roll",()=>Si(e,"rolls",jw(e)),"small")),Q("How to write the dice",t)])}function jw(e){let t=Ge(e,"rolls").at(-1),n=Ge(e,`${t}:bands`).map(s=>Object.fromEntries(Ia.map(i=>[i,e.held(`${s}:${i}`)])));return{...Object.fromEntries(["formula","empty","cap","difficulty","against","critical_match"].map(s=>[s,e.held(`${t}:${s}`)])),bands:n}}function Bw(e,t){let n=e.held(`${t}:name`).trim()||"the new roll",o=`${t}:bands`;return l`
    <div class="design-roll" role="group" aria-label=${ne(n)}>
      <div class="design-head">
        ${v(`${t}:name`,"Name",{example:"Take a risk"})} ${jd(e,"rolls",t,n)}
      </div>
      ${v(`${t}:formula`,"Dice",{example:"2d6 + stat",hint:"Use a number\u2019s name, or \u201Cstat\u201D to let the roller pick one."})}
      ${p(Ge(e,o).length,()=>l`<div class="design-band label" aria-hidden="true"><span>From</span><span>Result</span><span>In recaps</span></div>`)}
      ${ki(e,o,s=>Gw(e,s))}
      ${T(f("Add a result",()=>Si(e,o,{}),"small quiet"))}
      ${Q("More about this roll",[Od(e,t),ki(e,`${t}:choices`,Dw),T(f("Add a choice",()=>Si(e,`${t}:choices`,{}),"small quiet"))])}
    </div>
  `}var Gw=(e,t)=>l`
  <fieldset class="design-band" aria-label="Result">
    <input type="number" name="${t}:least" aria-label="From this total" placeholder="less" />
    <input
      type="text"
      dir="auto"
      name="${t}:name"
      aria-label="Result’s name"
      placeholder="Not used"
      ?required=${!!e.held(`${t}:least`)}
    />
    ${Ld(`${t}:outcome`,"In recaps",Rw)} ${_d(e,t)}
  </fieldset>
`,Dw=e=>[v(`${e}:name`,"A choice",{optional:!0,example:"Position"}),B(`${e}:options`,"Its options",{optional:!0,hint:"One on each line."})],Ld=(e,t,n)=>l`
  <select name=${e} aria-label=${t}>
    ${Object.entries(n).map(([o,s])=>l`<option value=${o}>${s}</option>`)}
  </select>
`,ki=(e,t,n)=>l`<input type="hidden" data-keys name=${t} />${ie(Ge(e,t),n)}`,bi=(e,t,n)=>e.set(t,n.join(" "));function Si(e,t,n){let{[t]:o,...s}=ao(t,[n]);for(let[i,r]of Object.entries(s))e.set(i,String(r));bi(e,t,[...Ge(e,t),String(o)]),we(()=>re(document.querySelector(`[name^="${o}:"]`)))}function jd(e,t,n,o){function s(){let i=Ge(e,t),r=i.indexOf(n),a=i.toSpliced(r,1),c=h=>()=>bi(e,t,a.toSpliced(r+h,0,n)),d=t==="fields"&&!vi(n);return[r>0&&{label:"Move up",run:c(-1)},r<a.length&&{label:"Move down",run:c(1)},{label:d?"Put away":"Remove",hint:p(d,()=>"Every sheet keeps what is in it, in case you bring it back."),run:()=>bi(e,t,a)}]}return O("more",`Options for ${o}`,()=>X(ne(o),s()))}async function Bd(e,t,n,o){if(e.view.options.typed_dice)return co(e,t,n,o);await e.send({type:"make_roll",character:t,roll:n,stat:o}),be("story")}function co(e,t,n,o){let s=()=>e.view.design.rolls,i=d=>s().find(({id:h})=>h===(d.text("roll")||n))??s().at(0),r=()=>Object.values(e.view.calls).some(d=>d.character===t);function a(d){let h=i(d);if(!h)return w("The sheet has no rolls now.");let m=s().map(({id:u,name:$})=>({value:u,label:x($)})),g=l`<button class="button" name="call" value="on">Put it on the table</button>`;return l`
      ${v("goal",`${e.name(t)} tries to\u2026`,{optional:!0,example:"cross the roofs unseen"})}
      ${F("roll","Roll",m,n)}
      ${w([h.formula,...h.bands.map(({totals:u,name:$})=>`${u}: ${$}`)].map(x).join(" \xB7 "))}
      ${rt(h.id,wi(e,d,t,h,{stat:c(h)}))} ${Qn(e)}
      <button disabled hidden></button>
      ${T(Y("Roll the dice"),p(!r(),()=>g))}
      ${w("On the table, the GM can set its terms, others can help, and you see the odds.")}
    `}let c=d=>o&&ro(e,d).includes(o)?o:void 0;y({title:"Make a roll",draft:`roll ${t} ${o??""}`,fields:a,async send(d){let h=i(d),m={character:t,roll:h.id,goal:d.optional("goal"),...$i(d,h)};await e.send(d.has("call")?{type:"call_roll",...m}:{type:"make_roll",...m,faces:Xn(d)}),be("story")}})}async function ts(e,t){let n=await e.timelineAround(t);if(!n)return;let o=document.querySelector(".leaf")?.ariaLabel;e.excerpt={timeline:n,origin:up()??(o?{title:o,reopen:()=>history.back()}:void 0)},be("story")}var Ue=(e,t)=>O("source","Show in the timeline",()=>ts(e,t));function Gd(e,t,n,o="ledger"){let s=`${e.name(t)}\u2019s ${o}`;La(e,s,i=>e.read("GET ./characters/{character}/ledger",{character:t,part:n,...i}))}var Na=(e,t,n)=>La(e,t,o=>e.read("GET ./shared-sheet/ledger",{part:n,...o})),Dd=(e,t,n)=>La(e,n,o=>e.read("GET ./clocks/{clock}/ledger",{clock:t,...o}));function La(e,t,n){async function o(a,c){return Ba((await n({before:a?.[0].action,limit:c})).changes).reverse()}let s=Ne(o,e),i=a=>{let[{cause:c,cause_parts:d,by:h,at:m,action:g}]=a;return l`
      <li>
        <div>
          ${a.map(u=>l`<p class="change">${ja(u)}</p>`)}
          <p>${Te({text:c,parts:d})}</p>
          <small><bdi>${h}</bdi> · ${Oe(m)}</small>
        </div>
        ${Ue(e,g)}
      </li>
    `},r=a=>[w("Each change that stands, the latest first."),M(a.map(i),"ledger")];C(t,()=>s(r,"Nothing has changed here."),"wide")}function ja({label:e,before:t,after:n}){return t===void 0?l`${e}: <ins dir="auto">${n}</ins> <small>added</small>`:n===void 0?l`${e}: <del dir="auto">${t}</del> <small>removed</small>`:l`${e}: <bdi>${t}</bdi> <span role="img" aria-label="becomes">→</span>
    <strong dir="auto">${n}</strong>`}var Ba=e=>[...Map.groupBy(e,({action:t})=>t).values()];var qw=12,Fw=4;function qd(e,t){let{fields:n,order:o}=pt(e,t),[s,i]=[vd(e,t),t!==lt&&e.may(t,"make_roll")],r=u=>e.view.design.rolls.find($=>ro(e,$).includes(u)),a=u=>t===lt?Na(e,x(n[u].name),`fields.${u}`):e.views.ledger(e,t,`fields.${u}`,x(n[u].name)),c=(u,$,k="How did it come to this?",b=()=>a(u))=>l`
    <button type="button" class="why" title=${k} @click=${jo(b)}>
      <bdi class="label">${n[u].name}</bdi> ${$}
    </button>
  `;function d(u){let[$,k]=[l`<strong>${Zo(e,t,u)}</strong>`,r(u)];return k&&i?c(u,$,"Roll it",()=>Bd(e,t,k.id,u)):c(u,$)}function h(u){let[{name:$,maximum:k=0},b]=[n[u],Zo(e,t,u)],R=k>0&&k<=qw&&b<=k&&b>=0,S=(I,G)=>l`<button
        type="button"
        class="repeats"
        aria-label="${$}, box ${G+1}"
        aria-pressed=${G<b}
        ?disabled=${!s}
        @click=${()=>gi(e,t,u,G+1===b?-1:G+1-b)}
      ></button>`;return l`
      <div class="track">
        ${c(u,l`<span><strong>${b}</strong>${p(k,()=>` of ${k}`)}</span>`)}
        ${p(R,()=>l`<div class="boxes">${Array.from({length:k},S)}</div>`)}
        ${p(s&&!R,()=>[O("minus",`Lower ${$}`,()=>gi(e,t,u,-1),"repeats"),O("plus",`Raise ${$}`,()=>gi(e,t,u,1),"repeats")])}
      </div>
    `}function m(u){let $=(n[u].items??[n[u]]).flatMap(({text:k})=>k?l`<bdi>${k}</bdi>`:[]);return $.length?c(u,Xo($)):[]}function g([u,$]){let{stats:k=[],counters:b=[],words:R=[]}=Object.groupBy($,I=>{let{kind:G}=n[I];return G==="list"||G==="text"?"words":G==="number"&&t!==lt&&r(I)?"stats":"counters"}),S=R.flatMap(m);return p(k.length+b.length+S.length,()=>l`
        <div class="field-group">
          ${p(u,()=>l`<h4 dir="auto">${u}</h4>`)}
          ${p(k.length,()=>l`<div class="stats">${k.map(d)}</div>`)} ${b.map(h)}
          ${S}
        </div>
      `)}return[[...Map.groupBy(o,u=>n[u].group)].map(g),p(s,()=>T(p(i,()=>f("Roll with terms",()=>co(e,t),"small")),f("Change the sheet",()=>es(e,t),"small")))]}function Fd(e,t){let{fields:n,order:o}=pt(e,t),i=o.filter(r=>n[r].maximum).slice(0,Fw).map(r=>`${x(n[r].name)}\xA0${Zo(e,t,r)}/${n[r].maximum}`);return l`<details class="folded-sheet">
    <summary>${i.join(" \xB7 ")||"The sheet"}</summary>
    ${qd(e,t)}
  </details>`}function Ud(e,t){return!e.view.design.fields.length&&!pt(e,t).order.length?w("The GM has yet to design the sheet."):(e.owns(t)?qd:Fd)(e,t)}var Wd=e=>p(pt(e,lt).order.length,()=>l`
      <article class="sheet active" aria-label=${e.view.design.shared_name} tabindex="-1">
        <div class="sheet-head">
          <div>
            <h3 dir="auto">${e.view.design.shared_name}</h3>
            <p class="hint">Shared by everyone</p>
          </div>
          ${f("Ledger",()=>Na(e,ui(e,lt)),"small quiet")}
        </div>
        ${Fd(e,lt)}
      </article>
    `),Hd=(e,t)=>[Se(e,t,"make_roll",{label:"Make a roll",run:()=>co(e,t)}),Se(e,t,"change_sheet",{label:"Change the sheet",run:()=>es(e,t)}),Se(e,t,"record_death",{label:"Record a death",danger:!0,run:()=>kd(e,t)})];var Ga=({view:e})=>!e.design.fields.length&&!e.design.rolls.length,Uw=e=>l`
  <article class="card mine" aria-label="The character sheet">
    <h2>What is on your game’s character sheet?</h2>
    <p>Pick a game, load a file, or design your own. You can change it at any time, and lose nothing.</p>
    ${T(f("Design the sheet",()=>Pa(e),"primary"))}
  </article>
`;function Ww(e){let t=e.isGm||Object.keys(e.view.moves).some(n=>e.owns(n));return[e.acts&&!t&&{label:"Create your character",run:()=>yi(e)},je(e,"Make a roll",e.whoMay("make_roll"),n=>co(e,n)),je(e,"Change a sheet",e.whoMay("change_sheet"),n=>es(e,n))]}var Vd={sheet:Ud,sharedSheet:Wd,choices:Hd,prompts:Ww,create:yi,veteran:e=>yi(e,!0),mayCreate:e=>e.acts,board:e=>[p(e.directs&&Ga(e),()=>Uw(e)),ie(Object.keys(e.view.calls),t=>xd(e,t))],deskChoices:e=>[e.directs&&{label:"Design the sheet",hint:"Its fields, and its rolls.",run:()=>Pa(e)},e.directs&&!Ga(e)&&{label:"Load another design",run:()=>xi(e,!1)},!Ga(e)&&{label:"Save the design as a file",run:()=>e.api.download("GET ./design")}],answers:{},beforeDice:["call_roll","set_terms","offer_help","withdraw_help"],afterDice:[],subjectOf:e=>"call"in e?e.call:void 0,settles:["roll_dice","set_terms"],pressure:$d,guide:yd};var Ti=["It says what you value, and claims that something is yours to decide.","It can cost you. You earn a die each time you live up to it through risk or sacrifice.","For example: \u201CNobody drowns on my river\u201D, or \u201CI finish what my teachers were afraid to\u201D."],Kd=["A trait is a few words that set you apart. One that fits a roll adds a die.","Try three different kinds: a look, a skill, a possession, a person.","Set one against your generator. \u201CI owe nobody\u201D gets interesting beside \u201CMy brother\u2019s debts\u201D."],Ai="With an empty supply, a betrayal pays five dice and ends the generator. Otherwise it pays one, and only if it was costly.",Yd=["Put a die on one side of a choice, and safety or advantage on the other.","Find a problem where one character\u2019s generator gets in the way of another\u2019s.","Send in an NPC who wants exactly what a generator forbids."],zd=[["Your character","You have a generator, which is an ideal to live by, three traits, and a supply of dice that starts at one."],["Earning dice","Live up to your generator when it costs you something, and claim a die. The GM confirms it."],["Rolling","Say what you want. You get one die free, one for a trait that fits, one from your supply if you risk it, and one from each friend who helps. Any odd number succeeds."],["Who tells it","If you have dice left after the roll, you narrate, win or lose. If not, the GM does."],["Getting hurt","Fail with your own die in the roll, and you are hurt: no free die until you heal. If it was your last, your life is in the GM\u2019s hands."],["Betrayal","Act against your generator with an empty supply, and you take five dice. It gives nothing more, and after the session you write a new one."]];function _i(e,t){y({title:"Call a roll",draft:`goal ${t}`,fields:()=>[v("goal",`${e.name(t)} tries to\u2026`,{example:"cross the river before the ice breaks"}),Kn("Does a trait apply?",Hw(e.view.characters[t]?.traits??{})),w("Nothing is rolled yet. Next you can risk a die of your own, and friends can help.")],async send(n){let[o,s]=[n.text("goal"),n.optional("trait")],{result:i}=await e.send({type:"call_roll",character:t,goal:o,trait:s});Vt(e,String(i.id))}})}function Hw(e){let t=Object.entries(e).map(([n,{name:o}])=>l`<button class="button" name="trait" value=${n}><bdi>${o}</bdi> <small>+1 die</small></button>`);return l`<div class="buttons stacked"><button class="button">No trait</button>${t}</div>`}var Vw=qt({"":"Not said",style:"Style",skill:"Skill",tool:"Tool",relationship:"Relationship"}),Jd={first:"Ferry pilot",second:"Tar-stained and unhurried",third:"My mother\u2019s boathook"},Da=(e,t)=>l`
  <div class="cluster">
    ${v(e,`${ne(e)} trait`,{example:t})}
    <details class="fold">
      <summary>Its kind, and when it applies</summary>
      <div class="pair">
        ${F(`${e}-kind`,"Kind",Vw)}
        ${v(`${e}-when`,"When",{optional:!0,example:"when out on the water"})}
      </div>
    </details>
  </div>
`,qa=(e,t)=>({name:e.text(t),kind:e.optional(`${t}-kind`),when:e.optional(`${t}-when`)});function Fa(e){Wt(e,{fields:()=>l`
      ${v("generator","Generator",{hint:"The ideal that you live by.",example:"Nobody drowns on my river"})}
      ${St("What makes a good one",Ti)}
      ${Object.entries(Jd).map(([t,n])=>Da(t,n))}
      ${St("What makes good traits",Kd)}
    `,sheet:t=>({generator:t.text("generator"),traits:Object.keys(Jd).map(n=>qa(t,n))})})}var Kw=[{value:"active",label:"As strong as ever"},{value:"disabled",label:"Betrayed: silent until the session ends"},{value:"deleted",label:"Betrayed: to be replaced"}],Qd=e=>Array.from({length:3+e.number("more")},(t,n)=>`trait-${n+1}`);function Xd(e){Wt(e,{isVeteran:!0,fields:t=>l`
      ${v("generator","Generator")} ${F("state","It is",Kw)}
      ${me("supply","Dice in the supply",{value:"1",min:0})}
      ${Qd(t).map((n,o)=>v(n,`Trait ${o+1}`,{optional:!0}))}
      <input type="hidden" name="more" />
      ${T(f("Add a trait",()=>t.set("more",String(t.number("more")+1)),"small"))}
      ${B("injuries","Injuries",{optional:!0,hint:"One on each line."})}
    `,sheet:t=>({generator:t.text("generator"),generator_state:t.text("state"),supply:t.number("supply"),traits:Qd(t).filter(t.text).map(n=>({name:t.text(n)})),injuries:t.lines("injuries")})})}var Ua=e=>e.acts&&(e.isGm||!Object.keys(e.view.moves).some(t=>e.owns(t)));var Oi=(e,t)=>l`<p><q class="ideal" dir="auto">${e.view.characters[t]?.generator.text}</q></p>`,Wa=()=>v("deed","The deed",{optional:!0,hint:"A few words, for the recap."});function Ei(e,t){y({title:`Award ${e.name(t)} a die`,verb:"Award the die",fields:()=>l`${Oi(e,t)} ${Wa()}`,send:n=>e.send({type:"activate_generator",character:t,deed:n.optional("deed")})})}function Zd(e,t){y({title:`${e.name(t)} betrays the generator`,verb:"Confirm it",fields:()=>l`${Oi(e,t)} ${Wa()} ${J("costly","It took sacrifice or risk",{hint:Ai})}`,send:n=>e.send({type:"subvert_generator",character:t,deed:n.optional("deed"),costly:n.has("costly")})})}function Mi(e,t){y({title:"Claim a die",verb:"Ask the GM",draft:`claim ${t}`,fields:()=>l`
      ${Oi(e,t)}
      ${Re("kind",`What did ${e.name(t)} do?`,[{value:"activation",label:"Lived up to it",hint:"At some risk or sacrifice. That earns a die."},{value:"subversion",label:"Betrayed it",hint:Ai}])}
      ${Wa()}
    `,send(n){let o=n.text("kind");return e.send({type:"claim_generator",character:t,kind:o,deed:n.optional("deed")})}})}function Ci(e,t){y({title:`A new generator for ${e.name(t)}`,verb:"Live by it",draft:`generator ${t}`,fields:()=>l`
      ${Oi(e,t)}
      <p>
        That was betrayed, and is gone. What did the betrayal show to matter more? There are no rolls until you say.
      </p>
      ${v("generator","New generator")} ${St("What makes a good one",Ti)}
    `,send:n=>e.send({type:"replace_generator",character:t,generator:n.text("generator")})})}function em(e,t){let{character:n,kind:o,deed:s}=e.view.claims[t],i=o==="subversion",r=(h=!0,m=!1)=>e.send({type:"answer_claim",claim:t,grant:h,costly:m}),a=[w(i?Ai:"If it took risk or sacrifice, it earns a die."),T(f("Grant",r,"primary"),p(i,()=>f("Grant as costly",()=>r(!0,!0))),f("Decline",()=>r(!1),"quiet"))],c=`${e.name(n)} claims to have ${i?"betrayed":"upheld"}`,d=L(e.view.characters[n].generator.text);return Ht(e,t,c,d,[p(s,q),e.directs?a:""])}function nm(e,t,n){let o=e.view.waiting[t],s=o&&e.acts&&e.isAwaited(o);return[p(s,()=>tm(e,t,n)),p(!s&&e.directs,()=>Q("Narrate for the player",tm(e,t,n)))]}function tm(e,t,n){let o=e.name(n.character),s=[{value:"life",label:`${o} survives`},{value:"death",label:`${o} dies`}],i=c=>e.send({type:"narrate_roll",roll:t,text:c.optional("text"),injury:c.optional("injury"),death:c.text("fate")==="death"}),r=n.hurt?sm(e,n.character).at(-1):void 0,a={...ti(e,t),character:n.character,hurt:r};return K({title:`Narrate ${o}\u2019s roll`,draft:`narration ${t}`,rescue:!0,about:a,send:i},[B("text","What happens?",{optional:!0,hint:n.hint}),p(n.hurt,()=>v("injury","The injury",{optional:!0,example:"A wrenched shoulder"})),p(n.life_at_stake,()=>Re("fate",`${o}\u2019s fate`,s)),T(Y("Narrate"),w("Told it aloud? Leave it empty."))])}function om(e,{character:t,hurt:n,life_at_stake:o}){let s=e.name(t);return p(n,()=>P(o?`${s} is hurt with no dice left. A life is at stake.`:`${s} is hurt.`))}function sm(e,t){let n=e.view.characters[t]?.injuries??{};return Object.keys(n).filter(o=>!n[o].text)}function im(e,t){let[n,o,s]=["character","hurt","injury"].map(t.text);if(!s)return[];if(sm(e,n).includes(o))return[{type:"describe_injury",character:n,injury:o,text:s}];throw ee("That injury is no longer waiting to be described. Clear it to send the rest.")}function Yw(e,t){let n="There are no NPCs yet. Make one in the world.";y({title:"Note a pressure",verb:"Note it",fields:o=>[ut(e,o,{name:"npc",label:"NPC",kind:"npc",whenNone:n,isOutsidePlay:!0}),F("character","Presses on",e.options(t.map(({id:s})=>s))),v("how","How",{optional:!0,hint:"Only GMs see this."})],send:o=>e.send({type:"note_pressure",npc:o.text("npc"),character:o.text("character"),how:o.optional("how")})})}function rm(e,{characters:t}){let n=t.flatMap(({id:o,name:s,pressures:i=[]})=>i.map(({npc:r,title:a,how:c})=>N(l`<bdi>${Be(e,r,a)}</bdi> presses on <bdi>${Be(e,o,s)}</bdi>`,p(c,()=>l`<bdi>${c}</bdi>`),O("close",`${a} no longer presses on ${s}`,()=>e.send({type:"note_pressure",npc:r,character:o,presses:!1})))));return p(t.length,()=>_("Who presses on whom",n.length?M(n):w("Give each generator an NPC who will test it."),f("Note a pressure",()=>Yw(e,t),"small quiet")))}var zw={free:"Free",trait:"Trait",own:"Own",help:"Help"};function am(e,t){let n={...e.view.rolls[t]};for(let o of e.pending(t))o.type==="refuse_trait"&&(n.trait=void 0),o.type==="change_roll"&&Object.assign(n,{goal:o.goal??n.goal,trait:o.trait,spend:o.spend});return n}function cm(e,t){let n=am(e,t),o=n.state==="open"?Jw(e,t,n):[l`<div class="result">${lm(n)} ${om(e,n)}</div>`,nm(e,t,n)];return Ht(e,t,`${e.name(n.character)}\u2019s roll`,n.goal,o)}function lm({pool:e,faces:t,hits:n,odds:o,success:s,typed:i},r){let a=e.map((h,m)=>l`<span class="slot">${pn(10,t?.[m],n?.[m])}<small>${zw[h]}</small></span>`),[c,d]=o?[r?"\u2026":Bs(o.numerator/o.denominator),"Any odd die wins"]:[s?"Success":"Failure",i?"Real dice":""];return l`
    <div class="pool">
      ${a.length?a:w("No dice, so no chance.")}
      <p class="verdict"><strong>${c}</strong> <small>${d}</small></p>
    </div>
  `}function Jw(e,t,n){let[o,{traits:s}]=[e.name(n.character),e.view.characters[n.character]],i=r=>l`<p>Drawing on <b dir="auto">${s[r]?.name}</b>.</p>`;return[e.plays(n.character)?Zw(e,t,n):p(n.trait,i),Object.entries(n.offers).map(([r,a])=>Qw(e,t,r,a)),lm(n,e.pending(t).length>0),p(n.unpaid,P),p(n.risks_life,()=>P(`That is the last die. Fail, and ${o} may die.`)),Xw(e,t,n)]}function Qw(e,t,n,{how:o,unpaid:s}){let i=()=>e.send({type:"withdraw_help",roll:t,character:n});return l`
    <p>
      <b>${e.name(n)}</b> ${s?"offered to help":"helps"}${o?`: ${x(o)}`:"."}
      ${p(s,()=>l`<small>${s}</small>`)}
      ${p(e.plays(n),()=>f("Take it back",i,"small quiet"))}
    </p>
  `}function Xw(e,t,{character:n,trait:o,may_help:s=[]}){let i=e.plays(n),r=s.filter(h=>e.plays(h)),a=h=>()=>e.send({type:h,roll:t}),c=[i&&{label:"Roll the dice",run:a("roll_dice")},i&&e.view.options.typed_dice===!0&&{label:"Type real dice",run:()=>n$(e,t)},je(e,"Help with a die",r,h=>t$(e,t,h)),e.directs&&!!o&&{label:"Refuse the trait",run:a("refuse_trait")}],d=[i&&{label:"Change the goal",run:()=>e$(e,t)},i&&{label:"Call it off",hint:"No dice are spent.",run:a("cancel_roll")}];return Zn("This roll",c,d)}function Ha(e,t,n){let{trait:o,spend:s}=am(e,t);return e.send({type:"change_roll",roll:t,trait:o,spend:s,...n})}function Zw(e,t,n){let{traits:o,supply:s}=e.view.characters[n.character],i=([a,{name:c}])=>at(x(c),a===n.trait,()=>Ha(e,t,{trait:a===n.trait?void 0:a}),n.refused_traits?.includes(a)),r=at(s===1?"Risk your last die":"Risk a die",n.spend,()=>Ha(e,t,{spend:!n.spend}));return l`
    <div class="buttons" role="group" aria-label="Trait">${Object.entries(o).map(i)}</div>
    ${p(s||n.spend,()=>T(r,w(`${s} in the supply. Fail, and you are hurt.`)))}
  `}function e$(e,t){y({title:"Change the goal",verb:"Change it",draft:`goal ${t}`,original:()=>({goal:e.view.rolls[t]?.goal}),fields:()=>v("goal","Goal"),send:n=>Ha(e,t,{goal:n.text("goal")})})}function t$(e,t,n){y({title:`${e.name(n)} helps`,verb:"Offer a die",draft:`help ${t} ${n}`,fields:()=>l`
      ${v("how","How",{optional:!0,hint:"You need not be there. A memory or an old lesson will do."})}
      ${w("It costs one die from your supply. Helping never hurts you, even with your last.")}
    `,send:o=>e.send({type:"offer_help",roll:t,character:n,how:o.optional("how")})})}function n$(e,t){let n=dn(e,()=>e.view.rolls[t]);y({title:"Real dice",verb:"Use these",draft:`faces ${t}`,fields:()=>l`
      ${Vo("faces","Faces",n.now?.pool.length??0,10)}
      ${w("A 0 on a die is a 10. Everyone will see that these were typed in.")}
    `,send:o=>n.send({type:"roll_dice",roll:t,faces:Ko(o,"faces")})})}function Ri(e,t){function n(r,{name:a}){let c=()=>e.send({type:"drop_trait",character:t,trait:r});return N(a,"",e.may(t,"drop_trait")?f(["Drop",V(a)," for a die"],c,"small"):"")}let o=r=>e.send({type:"buy_trait",character:t,trait:qa(r,"new")}),s=()=>K({title:"Buy a trait",draft:`trait ${t}`,send:o},[Da("new","Known in every lock-house"),T(Y("Buy it for two dice"))]),i=({supply:r,traits:a})=>l`
    <p>
      <strong>${A(r,"die","dice")} to spend.</strong>
      The next story starts everyone on one die, so there is no point in saving. What has this story changed?
    </p>
    ${M(ie(Object.keys(a),c=>n(c,a[c])))}
    ${e.may(t,"buy_trait")?s():w("A new trait costs two dice.")}
  `;C(`${e.name(t)}\u2019s traits`,()=>p(e.view.characters[t],i))}var Ii=(e,t)=>e.may(t,"buy_trait")||e.may(t,"drop_trait");function pm(e){let t=e.whoMay("buy_trait").map(n=>e.name(n));return p(t.length,()=>P(`${ce(t)} could still buy a trait. Once the story begins, every supply is one die.`))}var o$=6,s$={active:"",disabled:"Silent this session",deleted:"To be replaced"},i$=e=>l`
  <span class="supply">
    <strong>${e?A(e,"die","dice"):"No dice"}</strong>
    ${Array.from({length:Math.min(e,o$)},()=>pn(10))}
  </span>
`;function dm(e,t){let{generator:n,supply:o,traits:s,injuries:i}=e.view.characters[t],r=c=>l`<bdi>${c.name}</bdi>
      <small>${[c.kind,x(c.when??"")].filter(Boolean).join(", ")}</small>`,a=([c,{text:d}])=>l`
    <li>
      ${d?x(d):l`<i>Not yet described</i>`}
      ${p(e.isGm&&!d,()=>f("Describe",()=>a$(e,t,c),"small quiet"))}
      ${p(e.isGm&&e.may(t,"heal"),()=>f("Heal",()=>r$(e,t,c),"small quiet"))}
    </li>
  `;return l`
    <div>
      ${$n(e,t,"generator",l`<q class="ideal ${n.state}" dir="auto">${n.text}</q>`)}
      ${p(s$[n.state],z)}
    </div>
    ${$n(e,t,"supply",i$(o))}
    ${mi(e,t,"traits",Object.values(s).map(r))}
    ${p(Object.keys(i).length,()=>l`
        <div class="hurt">
          ${$n(e,t,"injuries",l`<span class="label">Hurt, so no free die</span>`)}
          <ul class="lines">
            ${Object.entries(i).map(a)}
          </ul>
        </div>
      `)}
  `}function mm(e,t){let{isGm:n}=e,{characters:o,rolls:s}=e.view,i=o[t].status==="active",r=Object.values(s).filter(({state:c,character:d,offers:h})=>c==="open"&&d!==t&&!(t in h)),a={label:"Help with a die",run:()=>Vt(e,Object.keys(s).find(c=>s[c].may_help?.includes(t)))};return[Se(e,t,"call_roll",{label:"Call a roll",run:()=>_i(e,t)}),r.length>0&&Se(e,t,"offer_help",a,e.acts&&r.some(({may_help:c})=>c?.includes(t))),!n&&Se(e,t,"claim_generator",{label:"Claim a die",run:()=>Mi(e,t)}),n&&Se(e,t,"activate_generator",{label:"Award a die",hint:"The generator was upheld, at a cost.",run:()=>Ei(e,t)}),n&&Se(e,t,"subvert_generator",{label:"Confirm a betrayal",hint:"The generator was betrayed.",run:()=>Zd(e,t)}),Se(e,t,"replace_generator",{label:"Write a new generator",run:()=>Ci(e,t)}),Se(e,t,"buy_trait",{label:"Trade traits",run:()=>Ri(e,t)},Ii(e,t)),e.directs&&i&&{label:"Correct the supply",run:()=>c$(e,t)}]}function r$(e,t,n){y({title:`Heal ${e.name(t)}`,verb:"Heal",draft:`healing ${n}`,fields:()=>v("how","How it heals",{optional:!0}),send:o=>e.send({type:"heal",character:t,injury:n,how:o.optional("how")})})}function a$(e,t,n){y({title:`${e.name(t)}\u2019s injury`,verb:"Describe it",draft:`injury ${n}`,fields:()=>v("text","The injury",{hint:"It holds in the story until it is healed."}),send:o=>e.send({type:"describe_injury",character:t,injury:n,text:o.text("text")})})}function c$(e,t){y({title:`Correct ${e.name(t)}\u2019s supply`,verb:"Correct it",fields:()=>l`
      ${me("change","Dice to add",{hint:"A number below zero takes dice away."})}
      ${v("reason","Reason",{hint:"It goes in the ledger."})}
    `,send:n=>e.send({type:"correct_supply",character:t,change:n.number("change"),reason:n.text("reason")})})}var hm={sheet:dm,choices:mm,create:Fa,veteran:Xd,mayCreate:Ua,board:e=>l`
    ${ie(Object.keys(e.view.rolls),t=>cm(e,t))}
    ${ie(Object.keys(e.view.claims),t=>em(e,t))}
  `,prompts:e=>[!e.isGm&&Ua(e)&&{label:"Create your character",run:()=>Fa(e)},je(e,"Call a roll",e.whoMay("call_roll"),t=>_i(e,t)),e.isGm?je(e,"Award a die",e.whoMay("activate_generator"),t=>Ei(e,t)):je(e,"Claim a die",e.whoMay("claim_generator"),t=>Mi(e,t)),je(e,"Trade traits",Object.keys(e.view.moves).filter(t=>Ii(e,t)),t=>Ri(e,t))],answers:{replace_generator:(e,{character:t})=>Ci(e,t)},prep:rm,beforeStory:pm,beforeDice:["call_roll","change_roll","refuse_trait","offer_help","withdraw_help"],afterDice:["narrate_roll"],subjectOf:e=>"roll"in e?e.roll:"claim"in e?e.claim:void 0,settles:["roll_dice"],rescued:im,pressure:Yd,guide:zd};var l$=1e3,p$=30,d$=3e5,Pi=class{#e;#o="";#n=!1;#t=0;#r=0;#i=new Set([void 0]);constructor(t){this.#e=t,Rn(n=>n==="seats"&&this.#c()),addEventListener("pagehide",()=>this.#r&&this.#p())}get#s(){let{id:t,seat:n,api:o}=this.#e;return Ae(t).find(s=>n?s.seat===n:s.key===o.key)}welcome(t){let n=this.#e,{id:o,seat:s,live:i,api:r}=n;if(this.#c())return;this.#o?pl().then(ae(m=>Object.assign(n,{isOutdated:m}))):t&&D(n.kept("link unseen"),!0);let a=this.#s?.next;this.#n=Qt({campaign:o,seat:s,title:i.campaign.name,key:r.key,next:a,...i.seats[s]});let c=new URLSearchParams(location.hash.slice(1)),d=c.has("place")?Object.fromEntries(c):{},h=history.state?.link?null:history.state;history.replaceState(h,"",de({campaign:o,seat:s,...d,...!this.#n&&{key:r.key}})),cl(r),this.#a()}note(){let{erasures:t,connection:n}=this.#e;n.state==="open"&&(t!==this.#t?this.#p():this.#r||=setTimeout(()=>this.#p(),l$),this.#t=t)}restore(){let t=this.#s,n=t&&U(um(t),void 0);return!n||n.release!==ks?!1:(this.#n=!0,this.#e.restore({...n,now:new Date().toISOString()}),this.#a(),!0)}tryAnotherKey(){let t=this.#e;this.#i.add(t.api.key);let n=[t.nextKey,this.#s?.key,this.#s?.next].find(o=>!this.#i.has(o));return n&&t.rekey(n),!!n}giveUp(){let t=this.#s;this.#n=!1,clearTimeout(this.#r),this.#r=0,t&&(D(um(t),void 0),this.#e.connection.state==="refused"?Qt({...t,refused:!0}):ys(n=>Pn(n,t)))}#a(){let{live:t,seat:n}=this.#e,[o,s]=[this.#o,t.seats[n].role];this.#o=s,!(!o||o==="gm"==(s==="gm"))&&(D(this.#e.kept("last"),void 0),this.#l())}#c(){let t=this.#n&&!this.#s;return t&&this.#l(),t}#l(){ol(),location.reload()}#p(){let{seq:t,seat:n,live:o,timeline:s,base:i}=this.#e;if(clearTimeout(this.#r),this.#r=0,!this.#n||!this.#s)return;let r=s.hasLater?[]:s.entries.slice(-p$),a={type:"welcome",seq:t,seat:n,view:o,entries:r,online:[],title:o.campaign.name,base:i,release:ks},c=this.#e.kept("last");for(;;){if(JSON.stringify(a).length<=d$&&D(c,a))return;if(!a.entries.length)break;a.entries=a.entries.slice(Math.ceil(a.entries.length/4))}D(c,void 0)}},um=({campaign:e,seat:t})=>`${e}:${t}:last`;var fm="This browser blocks notifications from this address. Allow them in its settings for the site.";function Ni(){return isSecureContext?"PushManager"in window&&navigator.serviceWorker?Notification.permission==="denied"?fm:"":"This browser cannot notify you. On an iPhone or iPad, add the page to the Home Screen and open it there.":"A browser notifies only for an https address, and this table\u2019s is plain http."}var ns=e=>U(e.kept("push"),null);async function gm(e){let[{pushManager:t},{key:n}]=await Promise.all([navigator.serviceWorker.ready,e.api.json("GET ./push")]),o={userVisibleOnly:!0,applicationServerKey:n},s=await t.subscribe(o).catch(async i=>{if(i.name!=="InvalidStateError")throw ee("This browser could not reach its push service.");return await(await t.getSubscription())?.unsubscribe(),t.subscribe(o)});D(e.kept("push"),(await e.api.json("POST ./push",{},s)).device)}async function wm(e){if(await Notification.requestPermission()!=="granted")throw ee(fm);await gm(e),E()}async function $m(e){let t=ns(e);t&&await e.api.json("DELETE ./push",{device:t}),D(e.kept("push"),""),E()}async function m$(e){ns(e)&&!Ni()&&Notification.permission==="granted"&&await gm(e).catch(()=>{})}function ym(e){let t=W(()=>e.api.json("GET ./push",{device:ns(e)??""}),{},()=>ns(e)),n=({subscribed:o,delivery:s})=>[l`<p>
      ${o?"This device is told":"This device can be told"} of your turn, an @name or a whisper, when you
      are not at the table. It shows who wants you, and never their words.
    </p>`,p(s?.problem,P),T(o?f("Stop notifying this device",()=>$m(e),"small"):f("Notify this device",()=>wm(e).then(t.refresh),"small primary"))];return()=>Ni()?w(Ni()):t(n)}function vm(e){$e(e,"push",()=>m$(e));let t=[f("Notify me",()=>wm(e),"small"),f("Not here",()=>$m(e),"small quiet")],n=ns(e)===null&&!Ni()&&e.writes;return p(n,()=>tt("calm","Hear on this device when play waits on you?",t))}var h$=3e4,u$={get version(){return Math.floor(Date.now()/h$)}},Kt=e=>$e(e,"discord",()=>W(()=>e.api.json("GET ./discord"),u$));function xm(e){let{delivery:t,failures:n}=Kt(e).latest()??{},o=f("See why",()=>e.views.discord(e),"small");return p(t?.problem||n,()=>tt("trouble","Something is not reaching Discord.",o))}function f$(e,t){let{seat:n,number:o,granted:s}=e.live.returns[t],i=(d,h)=>f([d,V(`request ${o}`)],()=>e.send({type:"answer_return",request:t,let_back:h}),"small"),r=l`<strong>${e.name(n)}</strong>`;if(s)return tt("calm",l`${r} may come back. Until they do, the old link works.`,i("Take it back",!1));let a=[r,e.online.includes(n)?", who is here already":""],c=l`Request ${o}: someone asks to come back as ${a}. Once they are in, the seat’s old link stops.`;return tt("urgent crowded",c,i("Let them in",!0),i("No",!1))}function km(e){let t=f("Reload",()=>location.reload(),"small"),n=f("Show my link",()=>e.views.ownLink(e),"small");return[p(e.isOutdated,()=>tt("calm","There is a new release of Storyfold. What you have typed is kept.",t)),p(U(e.kept("link unseen"),!1),()=>tt("calm","Your seat has its own link. Keep it, to get back in.",n))]}var bm=e=>p(e.isGm,()=>ie(Object.keys(e.live.returns),t=>f$(e,t)));var Va=({draft:e,command:t})=>e?.title??ne(t.type),Ka=e=>e?.words.map(({value:t})=>t.trim()).join(`
`)??"";function Sm({outbox:e},{id:t,draft:n}){e.withdraw(t)?(!n?.words.length||ge(n.name).isDrawn&&Tm(n))&&e.dismiss(t):oe("That was already on its way, so it cannot be taken back.")}function Tm(e){let t=ge(e.name);return t.words.length&&!t.isBusy?!1:(t.save(e),we(()=>{let n=document.querySelector(`[data-draft="${CSS.escape(e.name)}"] :is(textarea, input)`);n?re(n):oe(`Open ${L(e.title)} again, and your words will be there.`)}),!0)}function Am(e){let t=o=>l`
    <li>
      <div>
        <small>${Va(o)} · ${o.hasLeft?"sending":"waiting"}…</small
        >${p(Ka(o.draft),q)}
      </div>
      ${p(!o.hasLeft,()=>f("Take it back",()=>Sm(e,o),"small quiet"))}
    </li>
  `,{pending:n}=e.outbox;return p(n.length,()=>l`<ul class="rows pending" aria-label="On its way">
        ${ze(n,t)}
      </ul>`)}function _m(e){let[t]=e.outbox.pending;return p(t?.doubt,n=>l`
      <div class="banner urgent doubt" role="alert">
        <div>
          <strong>Still send ${L(Va(t))}?</strong> ${n}
          ${p(Ka(t.draft),o=>q(o,"excerpt"))}
        </div>
        ${T(f("Send it",()=>e.outbox.confirm(t.id),"small"),f("Take it back",()=>Sm(e,t),"small"))}
      </div>
    `)}function g$({outbox:e},t){let{id:n,draft:o,refusal:s}=t,i=Ka(o),r=()=>o&&Tm(o)?e.dismiss(n):oe("First send or clear what you have typed there since.");return l`
    <div class="unsent">
      <p role="alert"><strong>Not sent: ${Va(t)}.</strong> ${s?.message}</p>
      ${p(i,()=>q(i,"excerpt"))}
      ${T(p(i,()=>[f("Edit",r,"small"),f("Copy",()=>Pe(i),"small quiet")]),f(i?"Discard":"Dismiss",()=>e.dismiss(n),"small quiet"))}
    </div>
  `}function w$({timeline:e},t){let[n,o]=[t.number("dice"),t.text("subject")];return e.entries.some(({action:i,subject:r,kind:a,undone:c})=>c?i===n:r===o&&a.startsWith("narrate"))?0:n}function $$(e,t){let{name:n,title:o,words:s}=t,i=s.some(({name:c})=>c==="text"),r=i&&w$(e,t);function a(c){let d=t.text("text"),h=r&&!c.has("apart")?{type:"add_narration",action:r,text:d,version:0}:{type:"narrate",text:d},m=[...e.game.rescued?.(e,t)??[],...d?[h]:[]];return Promise.all(m.map(g=>e.send(g)))}return K({title:o,draft:n,rescue:!0,isPartial:!0,repeats:!0,look:"unsent",send:a},[l`<p><strong>${o}.</strong> Its card is no longer showing, and your words are kept.</p>`,s.map(({name:c,label:d})=>B(c,d,{optional:!0})),T(Y(r?"Add to the roll":i?"Send as narration":"Send it","small"),p(r,()=>l`<button class="button small quiet" name="apart">Send as narration</button>`),f("Discard",()=>t.discard(),"small quiet"))])}function Om(e){let t=Mo().filter(({rescue:n})=>n);return l`
    <div class="unsent-list">
      ${ze(e.outbox.returned,n=>g$(e,n))}
      ${ie(t.map(({name:n})=>n),n=>$$(e,ge(n)))}
    </div>
  `}var Ya="pausing",Em=e=>f("Lines and veils",()=>e.views.lines(e),"small quiet");function y$(e){y({title:"Pause the table?",verb:"Pause",draft:!1,look:Ya,fields:()=>l`<p>The story stops until a GM resumes it. You need no reason. Nobody, not even the GM, is told who asked.</p>
        ${cn(Em(e))}`,send:()=>{e.send({type:"pause"})}})}var Li=e=>p(!e.live.paused&&!e.pauses.pending.length,()=>f(l`${Z("pause")} Pause`,()=>y$(e),"small pause"));function Mm(e){let[t]=e.pauses.pending,n=()=>l`
    <p><strong>Someone has paused the table.</strong> Take the time you need. Chat still works.</p>
    ${Em(e)} ${p(e.isGm,()=>f("Resume",()=>e.send({type:"resume"}),"small"))}
  `,o=()=>l`
    <p><strong>Pausing the table…</strong> The others have not been told yet.</p>
    ${p(!t.hasLeft,()=>f("Take it back",()=>e.pauses.withdraw(t.id),"small"))}
  `;return(e.live.paused||t)&&(e.hasLostPause=!1),e.hasLostPause?l`<div class="banner trouble crowded">
      <p><strong>Your pause did not reach the table.</strong></p>
      ${f("Pause now",()=>{e.send({type:"pause"})},"small")}
      ${f("Never mind",()=>e.hasLostPause=!1,"small quiet")}
    </div>`:p(e.live.paused||t,()=>l`<div class="banner calm crowded">${Z("pause")} ${e.live.paused?n():o()}</div>`)}var v$=50;function za(e,t){he()==="table"&&!e.perspective&&history.pushState(history.state,""),be("story"),history.replaceState({...history.state,isLooking:!0},""),Cm(e,t)}function lo(e,t=!0){e.perspective&&(history.replaceState({...history.state,isLooking:!1},""),Cm(e),t&&be("story"))}function Cm(e,t){Object.assign(e,{perspective:t,excerpt:void 0}),Le(),E()}async function Rm(e,t){let n=e.newTimeline(),o=async()=>n.reset((await e.api.json("GET ./timeline",{limit:v$,audience:t})).entries);await o(),js(),za(e,{seat:t,timeline:n,refresh:o})}function Ja(e,t){let n=e.game.answers[t.command];return n?n(e,t):Vt(e,t.subject)}function x$(e,t){let{text:n,decline:o}=t,s=()=>e.send(o),i=p(o,()=>f(["No, thanks",V(n)],s,"small"));return{text:n,run:()=>Ja(e,t),other:i}}function k$(e){let[t,...n]=e.perspective?[]:e.inbox.calls;if(!t)return[];async function o(){await e.views.moment(e,t.action),e.inbox.dismiss(t.action),E()}return[{text:n.length?`${t.text} (1 of ${n.length+1})`:t.text,run:o}]}var po=e=>[...e.waits.map(t=>x$(e,t)),...e.hasTurn?[{text:"It is your turn.",run:io}]:[],...k$(e)];function Im(e){let t=po(e).map(({text:n,run:o,other:s})=>[f(n,o,"small"),s]);return p(t.length,()=>l`
      <div class="banner urgent">
        <strong class="label">Waiting on you</strong>
        <div class="waits">${t}</div>
      </div>
    `)}function ji(e){let{inbox:t,timeline:n,live:o}=e,{length:s}=t.read?t.unread:[],i=n.hasEarlier&&n.entries[0]?.action>t.read,r=s?`(${s}${i?"+":""}) `:"",a=`${po(e).length?"\u25CF Waiting on you \xB7 ":""}${r}${o.campaign.name} \xB7 Storyfold`;a!==document.title&&(document.title=a)}function b$(e){let{connection:t,outbox:n,pauses:o,isRestored:s}=e,{length:i}=n.pending,r=i?` ${A(i,"move")} will be sent when it is back.`:"",a=s?"The server is away, so this is the table as you last saw it.":"The connection is lost.",c=t.state==="lost"&&`${a} Trying again; what you type is kept.${r}`,d=p(t.isLongLost,()=>f("Moved?",()=>e.views.followTable(e),"small"));return p(c||o.delay||n.delay,h=>tt("trouble",h,d))}var Qa=e=>l`
  ${_m(e)}
  <div role="status">${Mm(e)} ${b$(e)}</div>
`;function S$(e){let t=e.perspective?.seat?`the table as ${e.name(e.me)} does`:"the past",n=f("Back to the table",()=>lo(e),"small");return tt("calm",l`You are seeing <strong>${t}</strong>. Nothing can be changed from here.`,n)}var T$=e=>e.live.options.play_by_post||U(e.kept("push"),""),Bi=!1,Pm=e=>l`
  <section class="banners ${Bi?"all":""}" aria-label="Notices">
    <div>
      ${p(e.perspective,()=>S$(e))} ${Qa(e)} ${bm(e)}
      ${Im(e)} ${p(e.isGm,()=>xm(e))} ${km(e)}
      ${p(T$(e),()=>vm(e))}
    </div>
    ${O("down",Bi?"Fewer notices":"More notices",()=>Bi=!Bi)}
  </section>
`;var A$=200,Nm=0;function _$(e){let{story:t,session:n}=e,o=t.open?x(t.title??`Story ${t.number}`):"Between stories";return`${n?He(e,n.number):"No session open"} \xB7 ${o}`}function Lm(e){let t=e.target instanceof Element&&e.target.matches("input, textarea, select");!(e.ctrlKey||e.metaKey?e.key.toLowerCase()==="k":e.key==="/"&&!t)||document.querySelector("dialog[open]")||(e.preventDefault(),re(document.querySelector(".top [type=search]")))}function O$(e){function t(n,o){clearTimeout(Nm),Nm=setTimeout(()=>n.value.trim()&&e.views.search(e,n.value.trim(),o>0),o)}return l`
    <search class="search">
      ${Z("search")}
      <input
        type="search"
        dir="auto"
        aria-label="Words to find"
        aria-keyshortcuts="/ Control+K"
        placeholder="Search or ask"
        @focus=${({target:n})=>n.select()}
        @input=${({target:n})=>t(n,A$)}
        @keydown=${({key:n,target:o})=>n==="Enter"&&t(o,0)}
      />
    </search>
  `}var jm=e=>l`
  <header class="top">
    <img src="web/icon.svg" alt="" width="30" height="30" />
    <div class="titles">
      <h1 dir="auto">${e.view.campaign.name}</h1>
      <p>
        ${p(Xt(Ae()),()=>l`<strong>${e.name(e.seat)}</strong> · `)}${_$(e.view)}
      </p>
    </div>
    <nav aria-label="Places">
      ${Jo("Table",{},()=>ue({}))} ${Jo("World",{place:"world"},e.views.world)}
      ${Jo("Story",{place:"story"},()=>e.views.story(e))}
      ${p(e.isGm,()=>Jo("Prep",{place:"prep"},()=>e.views.prep(e)))}
    </nav>
    ${O$(e)} ${Li(e)} ${O("menu","Menu",()=>e.views.menu(e))}
  </header>
`;var xn=Ie(class extends _e{#e;render(e,t){}update({element:e},[t,n]){this.#e||queueMicrotask(()=>this.#o(e.closest(n??"*"))),this.#e=t}#o(e){let t=(n,o)=>{o?.files.length&&(n.preventDefault(),n.stopPropagation(),this.#e?.(o.files[0]))};e.ondragover=({dataTransfer:n})=>!n?.types.includes("Files"),e.ondrop=n=>t(n,n.dataTransfer),e.onpaste=n=>n.clipboardData?.types.includes("text/rtf")||t(n,n.clipboardData)}});var E$=/[\\[\]*_`<&~=]/g;function Gi(e,{title:t,use:n,file:o,current:s,remove:i}){let r,a,c=ae(u=>{u&&(a=W(()=>r=e.api.json("POST ./images",{},u)))});c(o);async function d(u){let $=r?(await r.catch(()=>{}))?.id:s?.image;if(!$)throw ee("Choose a picture first.");return n($,u.optional("alt"))}let h=u=>Ke(e,u,"The chosen picture",{small:!0}),m=()=>l`
    <div class="drop-zone" ${xn(c,"dialog")}>
      ${a?a(({id:u})=>h(u)):p(s?.image,h)}
      <label class="button small">
        ${a||s?.image?"Choose another file":"Choose a file"}
        <input
          type="file"
          accept="image/*"
          @change=${({target:u})=>c(u.files?.[0])}
        />
      </label>
      <small>or drop or paste one here</small>
    </div>
  `,g=u=>$=>l`
    ${v("alt","Description",{optional:!0,value:s?.alt,hint:"For anyone who cannot see it."})}
    <div class="buttons end">
      ${p(s?.image&&i,()=>f("Remove it",()=>Promise.resolve(i?.()).then(u),"quiet spacer"))}
      ${Gt($,u)} ${Y("Use it")}
    </div>
  `;C(t,u=>[m(),K({title:t,draft:!1,send:$=>d($).then(u)},g(u))])}var Bm=(e,t)=>Gi(e,{title:`A portrait of ${e.name(t)}`,current:e.view.portraits[t],use:(n,o)=>e.send({type:"set_portrait",character:t,image:n,alt:o}),remove:()=>e.send({type:"set_portrait",character:t})});function Di(e,t,n,o){function s(i,r=""){let a=Pt(t,n),{selectionStart:c,selectionEnd:d,value:h}=a,g=(/(^|\n)$/.test(h.slice(0,c))?"":`
`)+Xa(i,r);a.setRangeText(g,c,d,"end"),a.dispatchEvent(new Event("input",{bubbles:!0})),setTimeout(()=>a.focus())}Gi(e,{title:"Add a picture",file:o,use:s})}var Xa=(e,t="")=>`![${t.replace(E$,"\\$&")}](image:${e})`;var M$=6;function qi(e){let t={frame_scene:{label:"Frame a scene",opens:!0,run:()=>os(e)},end_scene:{label:"End scene",run:()=>e.send({type:"end_scene"})},start_session:{label:"Start session",run:()=>Gm(e,"start_session","Start a session")},end_session:{label:"End session",run:()=>Za(e)},begin_story:{label:"Begin story",opens:!0,run:()=>Gm(e,"begin_story","Begin the next story")},end_story:{label:"End story",run:()=>R$(e)}},{scene:n,session:o,story:s,boundaries:i}=e.view,r=[o?"start_session":"end_session",s.open?"begin_story":"end_story"],a=n?"end_scene":s.open?"frame_scene":"begin_story";return Object.keys(t).filter(d=>e.isGm&&!r.includes(d)).map(d=>e.acts&&i.includes(d)?{...t[d],leads:d===a}:{...t[d],barred:d})}function C$(e,t){let n=$e(t,"prepared",()=>H(e,"GET ./titles",{kind:"scene",limit:M$}));async function o(i){let{framing:r}=await e.read("GET ./pages/{page}",{page:i});Le(),os(e,i,r)}let s=(n.latest()?.pages??[]).map(({id:i,title:r})=>f(x(r),()=>o(i),"small"));return p(s.length,()=>l`<div class="cluster">
        <p class="label">Prepared</p>
        ${T(s)}
      </div>`)}function os(e,t="",{title:n,situation:o,place:s,pictures:i=[]}={}){y({title:"Frame a scene",verb:"Open the scene",draft:t?`scene ${t}`:void 0,fields:r=>l`
      ${v("title","Title",{value:n,example:"The toll bridge at dusk"})}
      ${B("situation","Situation",{value:o,optional:!0,hint:"Where are we, and what is about to go wrong?"})}
      ${ut(e,r,{name:"place",label:"Place",kind:"place",value:s,blank:"Nowhere in particular"})}
      ${p(!(r.all("place")[0]??s),()=>v("new","A new place",{optional:!0,hint:"It gets a page, which starts hidden."}))}
      ${p(i.length,()=>J("pictures",`Show its ${i.length>1?"pictures":"picture"} too`,{checked:!0}))}
      ${p(!t,()=>C$(e,r))} ${St("Ways to apply pressure",e.game.pressure)}
    `,async send(r){let[a,c,d]=[r.text("title"),r.optional("situation"),r.optional("new")?await oo(e,"place",r.text("new")):r.optional("place")],h=r.has("pictures")?i.map(({image:m="",alt:g})=>Xa(m,g)):[];await e.send({type:"frame_scene",title:a,situation:c,place:d}),h.length&&await e.send({type:"narrate",text:h.join(`
`),format:"markdown"}),be("story")}})}function Gm(e,t,n){y({title:n,verb:"Begin",fields:()=>[p(t==="begin_story",()=>e.game.beforeStory?.(e)),v("title","Title",{optional:!0})],send:o=>e.send({type:t,title:o.optional("title")})})}function Za(e){le("End the session?","Any open scene ends with it. Next you can say what happened in each, and send the recap to the group.","End the session",async()=>{await e.send({type:"end_session"}),e.views.wrapUp(e,e.live.sessions)})}function R$(e){le("End the story?","Any open scene ends with it. The session goes on, and you can still frame epilogues.","End the story",()=>e.send({type:"end_story"}))}var ec=class e{static#e=0;#o=`suggestions-${++e.#e}`;#n;#t="";#r=!1;#i=0;#s=[];#a;#c;constructor(t,n){this.#a=t,this.#c=n;for(let o of["keyup","click","focus","blur"])t.addEventListener(o,()=>this.#l()&&E());t.addEventListener("keydown",o=>this.#m(o),{capture:!0})}#l(){let{value:t,selectionStart:n,selectionEnd:o}=this.#a,i=document.activeElement===this.#a&&n===o?t.slice(0,n):"",r=this.#c.find(({opening:c})=>c.test(i)),a=(r&&i.match(r.opening)?.[1])??"";return r===this.#n&&a===this.#t?!1:(r!==this.#n&&([this.#s,this.#r]=[[],!1]),[this.#n,this.#t,this.#i]=[r,a,0],!0)}get#p(){return this.#n&&!this.#r?this.#n.offers(this.#t):[]}#m(t){let n=this.#p;if(n?.length===0||t.isComposing||t.shiftKey||t.ctrlKey||t.metaKey)return;let{length:o}=this.#s;if(t.key==="Escape")this.#r=!0;else if(t.key==="ArrowDown"&&o)this.#i=(this.#i+1)%o;else if(t.key==="ArrowUp"&&o)this.#i=(this.#i+o-1)%o;else{if(t.key!=="Enter"&&(t.key!=="Tab"||!o))return;n&&this.#d(n[this.#i]??n[0])}t.preventDefault(),t.stopImmediatePropagation(),E()}#d({text:t}){if(!this.#n)return;let{value:n,selectionStart:o}=this.#a,{replaced:s,ending:i}=this.#n.closing(n.slice(o));this.#a.setRangeText(t+i,o-this.#t.length,o+s,"end"),this.#r=!0,this.#a.dispatchEvent(new Event("input",{bubbles:!0}))}view(){this.#l(),this.#s=this.#p??this.#s;let t=this.#s,n=`${this.#o}-${this.#i}`;we(()=>{let i={"aria-autocomplete":"list","aria-controls":this.#o,"aria-activedescendant":n};for(let[r,a]of Object.entries(i))t.length?this.#a.setAttribute(r,a):this.#a.removeAttribute(r);document.getElementById(this.#o)?.scrollIntoView({block:"nearest"})});let o=(i,r)=>l`
      <li
        id="${this.#o}-${r}"
        role="option"
        aria-selected=${r===this.#i}
        @click=${()=>this.#d(i)}
      >
        ${i.line}
      </li>
    `,s=this.#n?.label;return p(t.length,()=>l`
        <ul id=${this.#o} class="suggestions" role="listbox" aria-label=${s} @mousedown=${Un}>
          ${t.map(o)}
        </ul>
      `)}};function At(e,t,n){let o=Pt(e,t);return o?$e(o,"suggestions",()=>new ec(o,n())).view():""}var I$=200;function P$({table:e,isResolved:t,isMine:n,action:o,leadsTo:s},i,r){let a=`${o}:${i.link}`,d=t?i.page?{id:i.page}:null:i.target?to(e,i.target):o&&ed(e,a);if(s&&!(d&&s(d.id)))return r;if(d)return Be(e,d.id,r,i.link===void 0?"quiet":"",i.section);let h=i.target??td(a);if(d===void 0||!h||e.perspective||!(e.isGm||n))return r;let m=Lt(()=>e.views.newPage(e,{title:h.split("/").at(-1)})),g=de({campaign:e.id,seat:e.seat});return l`<a class="to-nothing" href=${g} title="Make this page" @click=${m}>${r}</a>`}function N$(e,t,n){let o=Dm(e,t);return e.leadsTo?.(t.page??"")===!1?l`<p class="words" dir="auto">${o}</p>`:l`<div class="embed">
    <p class="embed-source" dir="auto">${Z("source")} ${o}</p>
    ${n}
  </div>`}function L$(e,{kind:t,title:n,folded:o},s){let[i]=n;if(t==="embed"&&n.length===1&&typeof i=="object"&&i.type==="page")return N$(e,i,s);let r=n.length?kn(e,n):ne(t);return o===void 0?l`<div class="callout" data-kind=${t}><strong dir="auto">${r}</strong>${s}</div>`:l`
    <details class="callout" data-kind=${t} ?open=${!o||e.isUnfolded}>
      <summary dir="auto">${r}</summary>
      ${s}
    </details>
  `}function j$(e,t){let n=({align:s,children:i},r)=>r&&i.length?l`<th dir="auto" class=${s??j}>${kn(e,i)}</th>`:l`<td dir="auto" class=${s??j}>${kn(e,i)}</td>`,o=(s,i)=>l`
    <tr>
      ${s.children.map(r=>n(r,i===0))}
    </tr>
  `;return l`
    <div class="scrolls" tabindex="0">
      <table>
        ${t.map(o)}
      </table>
    </div>
  `}var B$=e=>l`<span class="task" role="img" aria-label=${e?"Done":"To do"}>${e?"\u2611":"\u2610"}</span>`;function Dm(e,t){if(t.type==="table")return j$(e,t.children);let n=t.type==="link"||t.type==="page"?{...e,isInLink:!0}:e,o="children"in t?kn(n,t.children):j;switch(t.type){case"paragraph":return l`<p class="words" dir="auto" data-block=${t.block??j}>${o}</p>`;case"heading":return l`<p class="words" dir="auto" role="heading" data-level=${t.level} aria-level=${Math.min(t.level+2,6)}>${o}</p>`;case"quote":return l`<blockquote dir="auto">${o}</blockquote>`;case"callout":return L$(e,t,e.leadsTo&&t.as_shown?kn(e,t.as_shown):o);case"list":return t.start===void 0?l`<ul>${o}</ul>`:l`<ol start=${t.start}>${o}</ol>`;case"item":return l`<li>${p(t.checked!==void 0,()=>B$(!!t.checked))}${o}</li>`;case"code_block":return l`<pre><code>${t.text}</code></pre>`;case"rule":return l`<hr />`;case"emphasis":return l`<em>${o}</em>`;case"strong":return l`<strong>${o}</strong>`;case"strike":return l`<s>${o}</s>`;case"highlight":return l`<mark>${o}</mark>`;case"code":return l`<code>${t.text}</code>`;case"link":return l`<a href=${t.url} title=${t.url} target="_blank" rel="noopener noreferrer">${o}</a>`;case"page":return P$(e,t,o);case"image":return pi(e.table,t.id,t.alt,(t.width??1/0)<=I$?"small":"");case"row":case"cell":return o}}function kn(e,t){let n=e.isInLink?void 0:e.action;return t.map(o=>typeof o=="string"?ft(e.table,n,o):Dm(e,o))}var nt=(e,t,n)=>l`<div class="markup">${kn({table:e,...n},t)}</div>`,tc=(e,t,n)=>kn({table:e,...n},t);function mo(e,t){let n=t.flatMap(o=>typeof o=="object"&&o.type==="paragraph"?[...o.children," "]:[o]);return l`<bdi>${tc(e,n,{isResolved:!0})}</bdi>`}var bn=(e,{kind:t,title:n,aliases:o,image:s,alt:i},r)=>l`
  <header class="page-head ${t}">
    ${p(s,a=>pi(e,a,i??n))}
    <div>
      <h2 dir="auto">${n}</h2>
      ${p(o.length,()=>w(`Also called ${ce(o.map(x))}`))} ${r}
    </div>
  </header>
`;function ho(e,{tree:t,secret_tree:n=[],may_edit:o},s){let i={isResolved:!0,isMine:o,...s};return l`
    ${p(t.length,()=>nt(e,t,i))}
    ${p(n.length,()=>l`<div class="hidden-words">${Ce()} ${nt(e,n,i)}</div>`)}
  `}var G$=250;function ss(e,t){let[n,o,s]=["","",0],i,a=W(async()=>({text:o,...await e.api.json("POST ./markup",{},{text:o,line:t})}),{get version(){return`${e.pageChanges} ${o}`}});return c=>{c!==n&&(n=c,clearTimeout(s),!c||!o?[o,i]=[c,void 0]:s=setTimeout(()=>{o=c,E()},G$));let d=o?a.latest():void 0;return d?.text===o&&(i=d),i}}var nc=(e,t)=>l`<div class="preview" role="group" aria-label="Preview" tabindex="0">
    ${ho(e,t,{isMine:!0,isUnfolded:!0})}
  </div>`;function qm(e,t){let n=$e(e,"box",()=>ss(e,!0));return p(n(t),o=>[nc(e,o),ht(o.hidden_titles)])}var dt={character:{one:"Character",many:"Characters",outline:"M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6zM12 13a2.5 2.5 0 1 0-.01 0"},npc:{one:"NPC",many:"NPCs",outline:"M12 12a4 4 0 1 0-.01 0M5 20a7 6 0 0 1 14 0"},place:{one:"Place",many:"Places",outline:"M12 21l-5.5-8a6.5 6.5 0 1 1 11 0zM12 12a2.5 2.5 0 1 0-.01 0"},faction:{one:"Faction",many:"Factions",outline:"M6 21V4h13l-3 4.5 3 4.5H6"},thing:{one:"Thing",many:"Things",outline:"M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9"},handout:{one:"Handout",many:"Handouts",outline:"M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14"},scene:{one:"Scene",many:"Scenes",outline:"M4 20V4h16v16M12 4c0 5-3 9-8 10M12 4c0 5 3 9 8 10M3 20h18"},note:{one:"Note",many:"Notes",outline:"M6 3h9l4 4v14H6zM9.5 11h6M9.5 15h6"}};function Fi(e){let n=Object.entries(dt).filter(([o])=>o!=="character").map(([o,{one:s}])=>({value:o,label:s}));return F("kind","Kind",n,e)}var Ui=(e="Hidden")=>z(l`${Z("lock")} ${e}`,"secret"),D$=(e,{kind:t,image:n})=>l`<span class="thumbnail"
    >${n?Ke(e,n,"",{small:!0}):Hr(dt[t].outline)}</span
  >`,Sn=(e,t,n=t.title,o=void 0)=>l`
  <span class="page-line">
    ${D$(e,t)}
    <span><bdi>${n}</bdi> <small>${dt[t.kind].one}${p(o,()=>l` · ${o}`)}</small></span>
    ${p(t.hidden,()=>Ui(e.isGm?"Hidden":"Private"))}
  </span>
`,Tn=(e,t,n=o=>Sn(e,o))=>ye(t.map(o=>({label:n(o),run:()=>e.views.page(e,o.id)})));function Wi(e){let t=$e(e,"at hand",()=>W(()=>e.api.json("GET ./at-hand"),e.pageListing)),n=e.isGm&&t.latest()?.pages||[];return p(n.length,()=>_("At hand",Tn(e,n)))}var q$=5,Fm=(e,t)=>t.split(/\[\[([^[\]\n]+)\]\]/).map((n,o)=>{if(o%2===0)return n;let[s,i=s]=n.split("|"),r=to(e,s.split("#")[0].trim()||s);return r?Be(e,r.id,i):i});function gt(e,t,n=!0){let o=n&&t.held("text").includes("[[")?t.held("text"):"",s=$e(t,"links",()=>ss(e,!0));return[At(t,"text",()=>[is(e)]),ht(s(o)?.hidden_titles)]}function F$(e,t,n){let o=n.map(r=>({text:r.link,line:Sn(e,r,r.name,r.name!==r.title&&l`<bdi>${r.title}</bdi>`)})),s=t&&!n.some(({name:r})=>r.toLowerCase()===t.toLowerCase()),i=l`<span><bdi>${t}</bdi> <small>A page to make later</small></span>`;return s?[...o,{text:t,line:i}]:o}function is(e){let t="",n=H(e,"GET ./titles",()=>({q:t,limit:q$}),e.pageListing);return{label:"Pages to link to",opening:/\[\[([^[\]|#\n]{0,80})$/,offers(o){t=o.trim();let s=n.latest()?.pages;return s&&F$(e,t,s)},closing(o){let s=o.match(/^[^[\]|#\n]*(\]\]|(?=[|#][^[\n]*\]\]))/);return{replaced:s?.[0].length??0,ending:s&&!s[1]?"":"]]"}}}}var An=e=>JSON.parse(e.optional("basis")??"null"),oc=(e,t)=>({drew_on:[...new Set([...e?.drew_on??[],...t.drew_on])],seen:Math.min(e?.seen??t.seen,t.seen),model:!!(e?.model||t.model)});function Um(e){let t=e.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)??[];return t.slice(4).map((n,o)=>t.slice(o,o+5).join(" "))}function Wm(e,{changes:t,weightiest:n,ending:o}){let s=new Set(Um(e));return[...t,...n,...o].some(i=>Um(i.text).some(r=>s.has(r)))}var rs,ot=(e,t="own")=>`summary ${e} ${t}`;function U$(e,{action:t,title:n}){function o(){rs=void 0,D(e.kept("skipped"),t)}let s=`What happened in ${L(n)}?`;function i(a){let c=An(ge(ot(t)));return e.send({type:"summarise_scene",scene:t,text:a.text("text"),basis:c,version:a.version})}function r(){if(e.live.ended_scene?.action===t)return{version:0,text:""};let a=$e(ge(ot(t)),"answered",()=>H(e,"GET ./wrap-up",{scene:t})),[c]=a.latest()?.scenes??[];return c&&{version:c.version,text:c.summary?.text??""}}return K({title:s,draft:ot(t),look:"what-happened",original:r,send:i},a=>l`${v("text",s,{example:"One line for the recap"})} ${Y("Save","small")}
      ${O("list","What was said",()=>e.views.sceneSummary(e,t))}
      ${O("close","Not now",o)} ${gt(e,a)}`)}function Hm(e){let{ended_scene:t,scene:n}=e.live;return(!rs||!ge(ot(rs.action)).words.length)&&(rs=(e.isGm||!n)&&t?.action!==U(e.kept("skipped"),0)?t:void 0),p(e.acts&&!e.perspective&&rs,o=>rt(o.action,U$(e,o)))}var W$=6;function Vm(e,t,n,o){let s=o&&!(o in e.view.present)&&!e.timeline.entries.some(({speaker:i})=>i===o);return l`
    <div class="box-aids">
      ${p(s,()=>no(Fe(e,o??"")))} ${qm(e,n)}
      ${At(t,"text",()=>[is(e),V$(e)])}
    </div>
  `}var Hi=!1,Km=e=>Hi&&!!e,Ym=()=>l`
  <div class="post-tools" @mousedown=${Un}>
    ${at("Preview",Hi,()=>Hi=!Hi)}
    <small>Enter begins a new line, and Ctrl+Enter sends.</small>
  </div>
`;function H$(e,t){let n=ra(e.view).filter(({seat:o})=>o?o!==e.me:!e.isGm);return n.some(({name:o})=>[o,o.split(/\s/)[0]].map(Ye).includes(Ye(t)))?[]:n.filter(({name:o})=>Ye(o).startsWith(Ye(t))).slice(0,W$).map(({name:o,seat:s})=>{let i=e.view.seats[s]?.name??o,r=p(i!==o,()=>l`<small>played by <bdi>${i}</bdi></small>`);return{text:o,line:l`<bdi>${o}</bdi> ${r}`}})}var V$=e=>({label:"People to call on",opening:/(?<![a-z0-9./@])@([^\s@]{0,40})$/i,offers:t=>H$(e,t),closing:t=>({replaced:0,ending:/^\s/.test(t)?"":" "})});var[cs,as,_t]=["chat","narrator","whisper"],sc={[as]:"Narrate",[cs]:"Chat",[_t]:"Whisper"},K$={[cs]:"Out of character\u2026",[_t]:"In private\u2026"},Y$=/[*_`[\\|]|~~|==|&#?\w+;|^\s*([#>+-]|\d+[.)]\s)/m,ic=(e,t)=>!(t in sc)&&!(t in e.view.characters);function zm(e,t){let n=ic(e,t)&&(e.view.present[t]?.name??Fe(e,t)?.title);return sc[t]??`As ${n?x(n):e.name(t)}`}function z$(e,t){let{characters:n,present:o}=e.view,s=a=>a in o||Fe(e,a)!==null,i=[...Object.keys(o),t].filter(a=>e.isGm&&ic(e,a)&&s(a)),r=Object.keys(n).filter(a=>n[a].status==="active"&&e.plays(a));return[...e.acts?[as,...r,...i]:[],cs,_t]}function J$(e,t){let n=e.isComposing||e.keyCode===229,o=e.shiftKey||t||matchMedia("(pointer: coarse)").matches;e.key!=="Enter"||n||o&&!e.ctrlKey&&!e.metaKey||(e.preventDefault(),e.target.form?.requestSubmit())}function Jm(e,t){let[n,o]=[t.text("text"),t.optional("voice")??as],s="markdown",i=qp(e,n,o in sc?void 0:o);return i?.type==="throw_dice"&&o===_t&&!i.secret&&(i.to=t.all("to")),i||(o===_t?{type:"whisper",text:n,format:s,to:t.all("to")}:o===cs?{type:"chat",text:n,format:s}:{type:"narrate",text:n,format:s,character:o===as?void 0:o})}function Q$(e,t){try{return Jm(e,t)}catch(n){if(!(n instanceof te))throw n;return}}function X$(e){let t=e.seats((n,o)=>o!==e.me);return p(t.length,()=>ke("to","To",e.options(t)))}function Z$(e,t){let n=ce(t.map(o=>e.name(o)))||"the GM";return l`<p class="readers" role="status">
    ${Z("lock")} <span><strong>A whisper to ${n}.</strong> GMs can read every whisper.</span>
  </p>`}function Qm(e){let t=ge("box"),n=!t.text("text")&&t.text("voice")===cs&&t.optional("before");(e.acts||!n)&&delete t.values.before,e.acts&&n&&t.set("voice",n);let o=t.optional("voice")??as,s=z$(e,o),i=t.text("text")||s.includes(o)?o:s[0];i!==o&&!e.perspective&&(t.values.before=e.view.paused?[o]:[],t.set("voice",i));let r=Q$(e,t),a=r&&"text"in r?r.text??"":"",c=r?.type==="whisper"||r?.type==="throw_dice"&&r.to?r:void 0,d=r?.type==="narrate"&&!!e.view.options.play_by_post,h={chatting:r?.type==="chat",whispering:c,post:d,previewing:d&&Km(a)};function m(b){if(!b.text("text"))return;let R=Jm(e,b);return so(e),e.send(R)}let g=b=>l`<option value=${b}>${zm(e,b)}</option>`,u=b=>Di(e,t,"text",b),$=K({title:zm(e,c?_t:i),draft:t.name,repeats:!0,look:["box",...Object.entries(h).flatMap(([b,R])=>R?b:[])].join(" "),send:m},l`
      ${p(i===_t,()=>X$(e))} ${p(c,({to:b})=>Z$(e,b??[]))}
      <textarea
        name="text"
        rows="1"
        dir="auto"
        aria-label="Your words"
        @keydown=${b=>J$(b,d)}
        ${xn(u,".story")}
        placeholder=${K$[i]??"What happens next?"}
      ></textarea>
      ${p(d,Ym)}
      ${p(e.view.sessions,()=>O("picture","Add a picture",()=>u(void 0)))}
      <select name="voice" aria-label="Speak as">
        ${ie([...new Set([...s,t.optional("voice")??i])],g)}
      </select>
      <button class="icon-button send" aria-label="Send">${Z("send")}</button>
    `),k=h.previewing||Y$.test(a)?a:"";return[Vm(e,t,k,ic(e,i)?i:void 0),$]}var ey=360*60*1e3,Xm=0;function ty(e){let{entries:t}=e.timeline,n=t.findLast(({story:s})=>s)??t[0];if(!(!(n&&e.now-Date.parse(n.at)>ey&&!e.view.options.play_by_post)||!e.directs||!e.view.session||n.action===Xm))return l`
    <div class="idle">
      <p>
        <strong>${He(e.view,e.view.sessions)} is still open</strong>, and the story has not moved for
        over six hours.
      </p>
      <div class="buttons">
        ${e.view.boundaries.includes("end_session")?f("End that session",()=>Za(e),"small primary"):w("To end it, first settle what is unfinished above.")}
        ${f("Keep it open",()=>Xm=n.action,"small")}
      </div>
    </div>
  `}function ny(e){let t=e.view.scene?[]:qi(e).filter(({opens:d,barred:h})=>d&&!h),o=(e.hasTurn||e.acts&&!!e.view.options.play_by_post)&&{label:"Pass the turn",run:()=>e.views.passTurn(e)},s=[...t,...We([...e.game.prompts(e),o])],i=Object.keys(e.view.turns).flatMap(d=>d===e.me?[]:e.name(d)),r=p(i.length,()=>w(`Waiting on ${ce(i)}`)),a=d=>d||e.waits.length||s[0]===o?"small":"small primary",c=s.map(({label:d,run:h},m)=>f(d,h,a(m)));return e.acts&&e.view.sessions&&c.push(f(l`${Z("die")} Throw dice`,()=>e.views.tray(e),"small quiet")),[r,p(c.length,()=>l`<div class="prompts">${c}</div>`)]}function Zm(e){return e.perspective?.controls?l`<div class="composer"><div class="column">${e.perspective.controls()}</div></div>`:l`
    <div class="composer" tabindex="-1">
      <div class="column">
        ${p(!e.perspective,()=>Om(e))} ${Hm(e)}
        ${ty(e)??ny(e)}
        ${e.role==="spectator"?w("You are watching. You can read everything, and pause the table."):Qm(e)}
      </div>
    </div>
  `}var wt=(e,t,n)=>t&&Fe(e,t)?Be(e,t,n):n,rc=(e,{action:t})=>(n,o)=>o==="words"?ft(e,t,n):n,oy=(e,{page:t,by:n},{title:o,kind:s,image:i,alt:r,excerpt:a})=>l`
  <div class="page-card">
    ${p(i,c=>Ke(e,c,r,{small:!0}))}
    <div>
      <p class="label">${dt[s].one}${p(n,()=>l` · from <bdi>${n}</bdi>`)}</p>
      <h3 dir="auto">${wt(e,t,o)}</h3>
      ${p(a,q)}
    </div>
  </div>
`;function eh(e,t){if(t.card)return oy(e,t,t.card);let{text:n,parts:o=[],speaker:s,page:i,seat:r}=t,a=o.at(-1),c=s&&!(s in e.view.characters)?s:void 0;if(!a?.tree){let I=o.map(fe=>vt(n,fe)).find(fe=>fe!==t.by),G=c??i;return l`<p class="words" dir="ltr">${Te(t,(fe,Me)=>G&&fe===I?wt(e,G,fe):rc(e,t)(fe,Me))}</p>`}let d={isMine:r===e.me,action:t.action};if(a.start===0)return nt(e,a.tree,d);let h=o.slice(0,-1),m=c?h[0]:h.at(-1),g=m&&vt(n,m),u=Te({text:vt(n,{end:a.start}),parts:h},I=>I===g?wt(e,c??i,I):I),[$,...k]=a.tree,b=typeof $=="object"&&$.type==="paragraph"?$.children:void 0,R=b?k:a.tree,S=l`<bdi>${tc(e,b??[],d)}</bdi>`;return l`
    <p class="words" dir="ltr">${u}${S}${vt(n,{start:a.end})}</p>
    ${p(R.length,()=>nt(e,R,d))}
  `}var uo,ac=e=>e.isGm&&e.writes,cc=()=>[...uo??[]],_n=ae(e=>{uo=e&&new Set(e)}),Vi=(e,t)=>p(ac(e),()=>f(uo?"Select all":"Select",async()=>{let n=uo?await t():[];_n([...cc(),...n])},"small quiet"));function Ki(e,t,n=o=>Sn(e,o)){let o=uo;if(!o||!ac(e))return Tn(e,t,n);let s=r=>ae(()=>o.delete(r)||o.add(r)),i=r=>l`
    <li>
      <label class="tick">
        <input type="checkbox" .checked=${Gr(o.has(r.id))} @change=${s(r.id)} /> ${n(r)}
      </label>
    </li>
  `;return M(t.map(i),"selectable")}var Yi=e=>p(ac(e)?uo:void 0,({size:t})=>l`
      <div class="selection" role="group" aria-label="Selection" tabindex="-1">
        <p role="status">${A(t,"page")} selected</p>
        ${p(t,()=>f("Change them",()=>e.views.changePages(e),"small primary"))}
        ${O("close","Stop selecting",()=>_n(void 0))}
      </div>
    `);var sy=50,Ee=[],lc=null,pc,th=()=>document.querySelector(".panel-body");function dc(e=!1){ya(cy),pc?.destroy();let{CloseWatcher:t}=Object(window);pc=Qo.matches&&t?Object.assign(new t,{onclose:iy}):void 0,we(()=>{let n=th();n?.scrollTo({top:Ee.at(-1)?.scrolled??0}),e||re(n)})}function mc(){let e=Ee.at(-1);e&&(e.scrolled=th()?.scrollTop)}function Qe(e,t={}){return e.label??=e.title,he()!=="table"?ue({place:"world",...e.address},e,t):(t.replace&&(Ee=Ee.slice(0,-1)),Le(),mc(),document.activeElement?.closest(".panel")||(lc=document.activeElement),Ee.at(-1)?.key!==e.key&&(Ee=[...Ee.slice(1-sy),e]),dc(t.keepFocus))}var nh=e=>Ee.at(-1)?.key.startsWith(e)??!1;function oh(){Ee=Ee.slice(0,-1),Ee.length?dc():zi()}var iy=()=>he()==="table"&&gn()==="panel"&&oh();function fo(e,t){Ee=Ee.filter(({key:n})=>!e(n)),he()!=="table"?(Ee.length||ad(),t()):Ee.length?dc():zi()}function zi(){Ee=[],pc?.destroy(),ya(void 0),we(()=>re(lc?.isConnected?lc:document.querySelector(".timeline")))}async function On(e,t){mc();let n=he()==="table"&&Ee.at(-1);await ts(e,t),!(!Qo.matches||!e.excerpt||!n)&&(e.excerpt.origin={title:n.title(),reopen:()=>Qe(n)},we(()=>re(document.querySelector(".timeline"))),E())}function hc(){mc(),be("story")}var ry=(e,t)=>t.key==="list"?e.views.world():ue({place:"world",...t.address},t);function ay(e){e.key!=="Escape"||e.isComposing||(e.preventDefault(),zi())}function cy(e){let t=Ee.at(-1);if(!t)return j;let n=l`<div class="panel-body" role="group" aria-label=${t.title()} tabindex="0">${t.body()}</div>`;return l`
    <aside class="panel" aria-label="Pages" tabindex="-1" @keydown=${ay}>
      <div class="panel-head">
        ${p(Ee.length>1,()=>O("back","Back",oh))}
        <p class="label">${t.label?.()}</p>
        ${p(t.key!=="list",()=>O("menu","All pages",()=>e.views.pages(e)))}
        ${O("source","Open in the world",()=>ry(e,t))}
        ${O("close","Close the panel",zi)}
      </div>
      ${Yi(e)} ${rt(t,n)}
    </aside>
  `}var ly=(e,t,{action:n,text:o})=>le("Is this not about the page?",`${L(o)} will leave its mentions. The story is not changed.`,"Remove it",()=>e.send({type:"mark_mention",page:t,action:n,mentioned:!1}));function uc(e,t,n){let{action:o,session:s,scene:i,text:r}=t;return l`
    <li>
      <button type="button" class="mention" @click=${()=>On(e,o)}>
        <small>${ct(e.view,s,i?.title)}</small>
        ${p(i?.summary,a=>l`<span class="in-short" dir="auto">${a}</span>`)}
        ${p(!i?.summary||!r.includes(i.summary),()=>l`<span>${Te(t)}</span>`)}
      </button>
      ${n}
    </li>
  `}var Ji=(e,t)=>M(e.map(t),"mentions");function py(e){return[...Map.groupBy(e,({scene:n,action:o})=>n?.action??o)].sort(([n],[o])=>n-o).map(([,[n]])=>n)}var sh=(e,t,{action:n,session:o,scene:s})=>f(`${t}: ${ct(e.view,o,s?.title)}`,()=>On(e,n),"small quiet where"),dy=(e,{session:t,scene:n,line:o,text:s})=>l`
  <li>
    <button type="button" class="mention" @click=${()=>e.views.transcript(e,t,o)}>
      <small>${ct(e.view,t,n)}</small> <span dir="auto">${s}</span>
    </button>
  </li>
`;function ih(e,t){let n=!0,o="GET ./pages/{page}/mentions",i=Ne(async(d,h)=>(await e.read(o,{page:t,after:d?.action??0,limit:h,by:n?"scene":void 0})).mentions,e,()=>[n,e.viewpoint]),r=()=>n=!n,a=d=>uc(e,d,p(e.writes,()=>O("close","Remove this mention",()=>ly(e,t,d)))),c=d=>Ji(n?py(d):d,a);return({first:d,last:h,heard:m}={})=>{let g=d&&h&&l`<div class="met">${sh(e,"First met",d)} ${sh(e,"Last met",h)}</div>`,u=p(d,()=>f(n?"Every mention":"By scene",r,"small quiet"));return[_("In the story",[g,i(c,m?"It has only been said aloud.":"It has not come up yet.")],u),p(m,$=>_("Said aloud",Ji($,k=>dy(e,k)),Ce()))]}}function rh(e,t){let n={name:"page",label:"The page that this is about",whenNone:"There are no pages yet.",isOutsidePlay:!0};y({title:"Add to a page\u2019s mentions",verb:"Add it",draft:!1,fields:o=>ut(e,o,n),async send(o){await e.send({type:"mark_mention",page:o.text("page"),action:t}),oe("It is on that page now.")}})}function ah(e){y({title:"Open a thread",verb:"Open it",fields:t=>[v("text","The question",{hint:`${t.has("secret")?"Only GMs see":"Everyone sees"} it. Type [[ to link to a page.`,example:"Who cut the ferry\u2019s rope?"}),gt(e,t,!t.has("secret")),p(e.isGm,()=>J("secret","Keep it secret",{hint:"You can reveal it later."}))],send:t=>e.send({type:"open_thread",text:t.text("text"),secret:t.has("secret")||void 0})})}function ch(e,{id:t,text:n},o,s,i){y({title:n,verb:i,draft:`${o} ${t}`,fields:()=>v("how",s,{optional:!0}),send:r=>e.send({type:o,thread:t,how:r.optional("how")})})}var fc=(e,t,n)=>le(`Reveal ${L(n)}?`,"Everyone sees it as it now stands. Its past stays secret.","Reveal it",()=>e.send({type:"reveal",subject:t})),my=(e,t)=>ch(e,t,"close_thread","How it was settled","Settle it");function Qi(e,t){let{id:n,text:o,asleep:s,secret:i}=t;return!e.acts||e.perspective?[]:[!i&&{label:"It came up",run:()=>ch(e,t,"raise_thread","How it came up","Note it")},!s&&!i&&{label:"Put to sleep",run:()=>e.send({type:"sleep_thread",thread:n})},i&&{label:"Reveal",run:()=>fc(e,n,o)},e.isGm&&{label:"Settle",run:()=>my(e,t)}]}var gc=({age:e,action:t,came_up:n})=>e===void 0?"":`Opened ${Go(e)}${n&&n.action!==t?` \xB7 last came up ${Go(n.ago)}`:""}`;function hy(e,t){let{id:n,text:o,tree:s,secret:i}=t,r={label:"History",hint:"Each time that it came up.",run:()=>e.views.thread(e,n)};return N(l`<i>${mo(e,s??[o])}</i> ${p(i,Ce)}`,gc(t),O("more",`Options for ${o}`,()=>X(o,[r],Qi(e,t))))}function Yt(e,t){let{awake:n=[],asleep:o=[]}=Object.groupBy(t,i=>i.asleep?"asleep":"awake"),s=i=>M(ze(i,r=>hy(e,r)),"threads");return[p(n.length,()=>s(n)),p(o.length,()=>Q(`${A(o.length,"thread")} asleep`,s(o)))]}var lh="Questions that every recap will list, until they are settled.";function Xi(e){let t=e.following(()=>[e.view.threads,Object.keys(e.view.clocks),e.view.sessions,e.pageChanges,e.secretChanges]);return $e(e,"threads",()=>H(e,"GET ./threads",{},t)).latest()}function ph(e){let t=Object.entries(e.view.threads),n=(e.isGm||t.length>0)&&Xi(e)?.threads||[];return[...t.map(([o,{text:s,asleep:i}])=>{let{tree:r,age:a}=n.find(c=>c.id===o)??{};return{id:o,text:s,asleep:i,tree:r,age:a}}),...n.filter(({id:o,secret:s})=>s&&e.isGm&&!(o in e.view.threads)).map(o=>({...o,came_up:void 0}))]}var Zi=e=>p(e.acts,()=>O("plus","Open a thread",()=>ah(e)));function wc(e){let t=ph(e);return p(t.length||e.isGm||e.acts&&e.view.sessions,()=>_("Open threads",t.length?Yt(e,t):w(lh),Zi(e)))}function er(e){let t=H(e,"GET ./threads"),n=({threads:o})=>_("The oldest first",o.length?Yt(e,o):w(lh),Zi(e));Qe({key:"threads",address:{show:"threads"},title:()=>"Open threads",body:()=>t(n)})}function tr(e,t){let n=H(e,"GET ./threads/{thread}",{thread:t}),o=r=>l`
    <header class="page-head thread">
      <div>
        <h2>${mo(e,r.tree)}</h2>
        ${w([gc(r)," ",p(r.secret,Ce),p(r.asleep,()=>z("Asleep"))])}
      </div>
    </header>
    ${T(We(Qi(e,r)).map(({label:a,run:c})=>f(a,c,"small")))}
    ${_("History",Ji(r.history,a=>uc(e,a)))}
  `,s=()=>ph(e).some(r=>r.id===t)||e.isGm&&!Xi(e);Qe({key:t,address:{thread:t},title:()=>"Thread",body:()=>s()?n(o):w("This thread is not open now.")})}var dh=e=>`${(24+22*Math.sin(2*Math.PI*e)).toFixed(2)} ${(24-22*Math.cos(2*Math.PI*e)).toFixed(2)}`;function $c({segments:e,filled:t}){return l`
    <svg class="dial" viewBox="0 0 48 48" role="img" aria-label="${t} of ${e} segments filled">
      ${Array.from({length:e},(o,s)=>qe`<path
    class=${s<t?"filled":""}
    d="M24 24L${dh(s/e)}A22 22 0 0 1 ${dh((s+1)/e)}z" />`)}
    </svg>
  `}function hh(e){y({title:"Start a clock",verb:"Start it",fields:t=>[v("name","What happens when it fills",{hint:t.has("secret")?"Only GMs see it.":"Everyone sees it.",example:"The guards raise the alarm"}),me("segments","Segments",{value:"6",min:2,max:24,hint:"4 is soon, and 8 is a long way off."}),me("filled","Filled already",{min:0,optional:!0}),p(e.isGm,()=>J("secret","Keep it secret",{hint:"You can reveal it later."}))],send:t=>e.send({type:"start_clock",name:t.text("name"),segments:t.number("segments"),filled:t.number("filled"),secret:t.has("secret")||void 0})})}function mh(e,t,n,o){let s=o>0?"Fill":"Clear";y({title:`${s} segments of ${x(n)}`,verb:s,draft:`${s} ${t}`,fields:()=>[v("reason","Why",{optional:!0,hint:"For its ledger, and the recap."}),me("by","How many",{value:"1",min:1,max:24})],send:i=>e.send({type:"tick_clock",clock:t,by:o*i.number("by"),reason:i.optional("reason")})})}function uy(e,t,n){y({title:`End ${x(n)}`,verb:"End the clock",draft:`end ${t}`,fields:()=>v("how","How it ended",{optional:!0}),send:o=>e.send({type:"end_clock",clock:t,how:o.optional("how")})})}function fy(e,{id:t,name:n,segments:o,filled:s,secret:i}){let[r,a]=[e.acts&&s<o,e.acts&&s>0],c=()=>e.views[i?"secretClock":"clockLedger"](e,t,n),d=()=>X(n,[a&&{label:"Clear segments",run:()=>mh(e,t,n,-1)},{label:"Ledger",hint:"Every change, with its cause.",run:c},e.directs&&i&&{label:"Reveal",run:()=>fc(e,t,n)},e.directs&&{label:"End the clock",run:()=>uy(e,t,n)}]);return l`
    <li>
      <button type="button" class="why" title="How did it come to this?" @click=${c}>
        ${$c({segments:o,filled:s})}
      </button>
      <bdi>${n}</bdi>
      <small>${s<o?`${s} of ${o}`:"Full"} ${p(i,Ce)}</small>
      ${p(r,()=>O("plus",`Fill ${n}`,()=>mh(e,t,n,1)))}
      ${O("more",`Options for ${n}`,d)}
    </li>
  `}var nr=(e,t)=>M(ze(t,n=>fy(e,n)),"clocks");function or(e){let t=e.view.clocks,n=e.isGm&&Xi(e)?.secret_clocks||[];return[...Object.entries(t).map(([o,s])=>({id:o,...s})),...n.filter(({id:o})=>!(o in t))]}function gy(e){let t=l`
    <div class="buttons flush">
      ${f("Undo the latest",()=>e.views.revise(e,{type:"undo"}),"small quiet")}
      ${f("Redo",()=>e.views.revise(e,{type:"redo"}),"small quiet")}
    </div>
  `;if(!e.isGm)return _("Your moves",t);let n=qi(e),o=hi(e,n),s=({label:i,run:r,barred:a,leads:c})=>a?l`<button type="button" class="button small" disabled>${i}</button>`:f(i,r,c?"small primary":"small");return _("Pacing",[l`<div class="pacing">${n.map(s)}</div>`,o?cn(f(o.label,o.run,"small quiet")):"",t])}function wy(e){let t=Object.values(e.view.waiting).filter(s=>!e.isAwaited(s)),n=t.map(s=>({label:s.text,hint:`Stand in for ${ei(e,s)}`,run:()=>Ja(e,s)})),o=t.map(s=>N(s.text,ei(e,s)));return p(t.length,()=>_("Waiting on others",e.directs?ye(n):M(o)))}function $y(e){let t=Object.keys(e.view.present),n=ie(t,s=>{let{name:i,kind:r}=e.view.present[s],a=O("close",`${i} leaves the scene`,()=>e.send({type:"leave_scene",character:s}));return N(wt(e,r==="npc"?s:void 0,i),"",e.plays(s)?a:"")}),o=e.directs&&e.view.scene&&O("plus","Bring on an NPC",()=>e.views.bringOn(e));return p(t.length||o,()=>_("In the scene",t.length?M(n):w("Nobody has entered it yet."),o||""))}function yy(e){let t=or(e),n=p(e.acts,()=>O("plus","Start a clock",()=>e.views.startClock(e)));return p(t.length||e.isGm||e.acts&&e.view.sessions,()=>_("Clocks",t.length?nr(e,t):w("For a threat, or a project."),n))}function vy(e){let t=([s,{name:i,role:r}])=>{let a=e.online.includes(s);return l`
      <li>
        <span class="presence ${a?"here":""}" role="img" aria-label=${a?"Here":"Away"}></span>
        <div><bdi>${i}</bdi> <i class="hint">${Ve[r]}${p(s===e.me,()=>", you")}</i></div>
        ${p(s in e.view.turns,()=>z(s===e.me?"Your turn":"Their turn"))}
        ${p(e.isGm,()=>O("more",`Options for ${i}\u2019s seat`,()=>e.views.seat(e,s)))}
      </li>
    `},n=p(e.isGm,()=>f("Invite",()=>e.views.invite(e),"small quiet")),o=p(e.acts&&e.view.sessions,()=>cn(f("Pass the turn",()=>e.views.passTurn(e),"small quiet")));return _("Seats",[M(Object.entries(e.view.seats).map(t)),o],n)}var xy=e=>_(e.isGm?"Behind the screen":"The world",ye([{label:"Pages",hint:e.isGm?"NPCs, places and notes, and their secrets.":"Who and what you have met, and your notes.",run:()=>e.views.pages(e)},Object.keys(e.live.lines).length>0&&{label:"Lines and veils",hint:Object.values(e.live.lines).map(({text:t})=>x(t)).join(" \xB7 "),run:()=>e.views.lines(e)},...e.game.deskChoices?.(e)??[],e.isGm&&{label:"Options",hint:"Real dice, playing by post, and other house rules.",run:()=>e.views.options(e)},e.isGm&&!!e.view.options.play_by_post&&{label:"Discord",hint:"Turn pings, recaps and the story.",run:()=>e.views.discord(e)}])),uh=e=>l`
  ${p(e.role!=="spectator",()=>gy(e))} ${yy(e)} ${p(!e.isGm,()=>wc(e))}
  ${xy(e)} ${Wi(e)} ${wy(e)} ${$y(e)}
  ${p(e.isGm,()=>wc(e))} ${vy(e)}
`;function ky(e,{seat:t,to:n=[]}){let o=ge("box");if(o.text("text"))return oe("First send or clear what you have typed.");o.values.to=[t??"",...n].filter(s=>s!==e.me&&s in e.view.seats),o.set("voice",_t),io()}var fh=(e,t)=>[z(l`${Z("lock")} Whisper · GMs can read it`,"secret"),p(e.writes,()=>f(["Reply",V("to this whisper")],()=>ky(e,t),"small quiet"))];var gh="M13 5h22a8 8 0 0 1 8 8v22a8 8 0 0 1-8 8H13a8 8 0 0 1-8-8V13a8 8 0 0 1 8-8z",by="M24 2 45 20v10L24 46 3 30V20z",Sy="M24 3a21 21 0 1 0 .01 0z",Ty={4:"M24 1 47 41H1z",6:gh,8:"M24 1 47 24 24 47 1 24z",10:by,12:"M24 2 46 18l-8.5 26h-27L2 18z",20:"M24 2l19 11v22L24 46 5 35V13z",F:gh},wh=e=>String(e).replace("-","\u2212");function Ay({sides:e=0,digits:t,faces:n,dropped:o,hits:s},i){let r=t?.[i%t.length]??e,[a,c,d]=[n[i],o.includes(i),s?.[i]],h=r==="F"?["\u2212","","+"][a+1]:String(a),m=c?", dropped":s?d?", a success":", a miss":"";return l`
    <svg
      class="die ${c?"dropped":d?"hit":"plain"} ${h.length>3?"long":""}"
      viewBox="0 0 48 48"
      role="img"
      aria-label="${wh(a)} on a d${r}${m}"
    >
      <path class="shell" d=${Ty[r]??Sy} />
      <text x="24" y=${r===4?34:30}>${h}</text>
      ${p(c,()=>qe`<path class="stroke" d="M6 42 42 6" />`)}
    </svg>
  `}var _y=(e,t)=>l`
  ${p(t||e.sign<0,()=>l`<span>${e.sign<0?"\u2212":"+"}</span>`)}
  ${e.sides?e.faces.map((n,o)=>Ay(e,o)):l`<span>${e.notation}</span>`}
  ${p(e.times!==void 0,()=>l`<span>× ${e.times}</span>`)}
  ${p(e.label,n=>l`<bdi class="hint">${n}</bdi>`)}
`,$h=({terms:e,total:t,goal:n,outcome:o,typed:s})=>l`
  <div class="dice formula" dir="ltr">
    ${e.map(_y)} <strong class="total">= ${wh(t)}</strong>
    ${p(o,()=>l`<span>${n}</span> ${z(o==="success"?"Success":"Failure")}`)}
    ${p(s,()=>z("Real dice"))}
  </div>
`;function yh(e,{id:t,version:n,title:o,tables:s=[],lists:i=[],hidden:r,behind:a}){function c({part:g,table:u,heading:$=o,dice:k,rows:b,problem:R}){async function S(){let{result:ve}=await e.send({type:"roll_on_table",page:t,part:g,table:u,version:n});oe(String(ve.text))}let I=`${k} \xB7 ${A(b,"row")}${g==="secret"?" \xB7 in the secret part":""}`,G=p(!R,()=>f(l`Roll${V(`on ${$}`)}`,S,"small"));return N(l`<bdi>${$}</bdi>`,R??I,G)}let h=r||a||[...s,...i].some(({part:g})=>g==="secret")?`What the table cannot read is rolled in secret, and ${e.isGm?"you":"you and the GM"} see the result. Tell the table from its entry.`:"The result goes into the story.",m=p(i.length,()=>Q(s.length?"Roll on another list":"Roll on a list",[M(i.map(c)),p(!s.length,()=>w(h))]));return p(e.acts,()=>s.length?_("Roll on it",[M(s.map(c)),m,w(h)]):m)}function vh(e,{throwable:t=[],secret:n,undone:o}){let s=n?e.isGm?{secret:!0}:{to:[]}:{},i=r=>f(`Throw ${r}`,()=>e.send({type:"throw_dice",formula:r,...s}),"small quiet");return e.acts&&!o?t.map(i):[]}function xh(e,{action:t,text:n,parts:o=[]}){y({title:"Tell the table",verb:"Narrate it",draft:`telling ${t}`,fields:()=>[B("text","What the table is told",{value:vt(n,o.at(-1))}),w("Take out whatever is for you alone. The table gets only these words.")],send:s=>e.send({type:"narrate",text:s.text("text")})})}var Oy=["start_session","end_session","begin_story","end_story","end_scene","create_campaign"],Ey=e=>typeof e=="string"||e.type==="paragraph"&&e.children.every(t=>typeof t=="string"),kh=({view:e},{page:t,speaker:n,parts:o=[]})=>!!t||!!n&&!(n in e.characters)||o.some(({tree:s=[]})=>s.length>1||!s.every(Ey));function bh(e,t){let n=e.view.portraits[t.speaker??""]?.image,o=t.parts?.some(({kind:s})=>s==="words")&&si(e,t.action);return[n,o,Sh(e,t),(n||kh(e,t))&&zo(e)]}function My({game:e},{kind:t,story:n,dice:o,thrown:s,secret:i,card:r,withdrawn:a}){return o||s?i?"throw secret":"throw":r?"shown":a?"aside":t==="whisper"?t:i?t.endsWith("_page")?"aside":"secret":t==="frame_scene"?"scene":t==="chat"||t==="narrate"||t==="reveal_note"?t:Oy.includes(t)?"chapter":e.afterDice.includes(t)?"sequel":e.beforeDice.includes(t)?"step":n?"deed":"aside"}function Cy(e,{action:t,text:n,page:o,parts:s=[]}){let[,i,r="",a]=n.match(/^([^:]*): (.*?)(?:\n(.*))?$/s)??[],d=s.some(({end:h})=>h===Array.from(`${i}: ${r}`).length)?r:r.replace(/\.$/,"");return l`
    <p class="label">${i}</p>
    <h2 dir="auto">${wt(e,o,d)}</h2>
    ${p(a,()=>q(ft(e,t,a)))}
  `}function Ry(e,t){let{kind:n,text:o,parts:s=[]}=t;return n==="frame_scene"?Cy(e,t):kh(e,t)?eh(e,t):s[0]?.start===0&&s[0].end===Array.from(o).length?q(ft(e,t.action,o)):l`<p class="words" dir="ltr">${Te(t,rc(e,t))}</p>`}var Iy=({label:e,sides:t,faces:n,hits:o,typed:s},i,r)=>l`
  <div class="dice">
    ${p(r.length>1,()=>l`<span class="label">${e}</span>`)} ${Zs(t,n,o)}
    ${p(s,()=>z("Real dice"))}
  </div>
`,Sh=({shown:e},{clock:t,action:n})=>!!t&&e.entries.some(o=>o.action>n&&[...o.struck??[],...o.restored??[]].some(s=>s<n&&(e.entries.find(i=>i.action===s)??{clock:t}).clock));function Th(e,t){let{kind:n,secret:o,to:s,calls:i,edited:r,retracted:a,mark:c,card:d,withdrawn:h}=t,m=s?[]:(i??[]).map($=>$===e.me?"you":e.name($)),g=[m.length>0&&`Calls on ${ce(m)}`,d&&h&&"Taken back",Sh(e,t)&&"As it stood before an undo",r&&"Edited",a&&"Retracted",c&&(c==="pinned"?"Pinned":"Not in the recap")],u=[s&&fh(e,t)||o&&Ce(),o&&n==="roll_on_table"&&!a&&e.acts&&f("Tell the table",()=>xh(e,t),"small quiet"),...vh(e,t),...g.map($=>$&&z($))].filter(Boolean);return p(u.length,()=>l`<p class="tags">${u}</p>`)}var yc=(e,t)=>p(!e.perspective?.seat,()=>O("more","Options for this entry",()=>e.views.entryMenu(e,t)));function sr(e,t){let{kind:n,speaker:o,seat:s,text:i}=t,r=n==="chat"||n==="whisper"?s:o;return l`
    <div
      class="entry ${My(e,t)}"
      data-hue=${r?_a(e,r):j}
      ?data-calls-me=${t.calls?.includes(e.me)}
    >
      ${p(r,a=>di(e,a,i))}
      <div class="body" data-by=${t.by?x(t.by):j}>
        ${p(t.thrown,a=>$h(a))} ${p(t.clock,a=>$c(a))}
        ${t.dice?.map(Iy)} ${Ry(e,t)} ${Th(e,t)}
      </div>
      <div class="margin"><span dir="auto">${t.by}</span> ${Gs(t.at)} ${yc(e,t)}</div>
    </div>
  `}var vc=(e,t)=>t.some(({action:n})=>n===e.shown.sought);function Py(e,t){let n=t.filter(({undone:s})=>s).length,o=s=>N(s.undone?l`<del>${Te(s)}</del>`:Te(s),l`${p(s.undone&&s.by,i=>l`<bdi>${i}</bdi>`)} ${Gs(s.at)}`,yc(e,s));return l`
    <details class="fold undone" ?open=${vc(e,t)}>
      <summary>
        ${Z("undo")}
        ${n?`${A(n,"action")} undone`:l`<span>${Te(t[t.length-1])}</span>`}
      </summary>
      ${M(t.map(o))}
    </details>
  `}var Ny=(e,t,n)=>l`
  <details class="fold bookkeeping" ?open=${vc(e,n)}>
    <summary>${n.length} small changes, the last at ${Gs(t.at)}</summary>
    ${n.map(o=>sr(e,o))}
  </details>
`;function Ly(e,t){let{action:n,text:o,parts:s=[],by:i}=t,r=s.at(-1)?.tree,a=()=>q(ft(e,n,vt(o,s.at(-1))));return l`
    <div class="entry summary">
      <div class="body">
        <p class="label">In short${p(i,()=>l`, by <bdi>${i}</bdi>`)}</p>
        ${r?nt(e,r,{action:n}):a()} ${Th(e,t)}
      </div>
      <div class="margin">${yc(e,t)}</div>
    </div>
  `}function Ah(e,{kind:t,entry:n,folded:o}){if(t==="undone")return Py(e,o);if(t==="summary")return Ly(e,n);if(t==="bookkeeping")return o.length>1?Ny(e,n,o):sr(e,n);let s=o.map(i=>sr(e,i));return l`
    ${p(o.length,()=>Q(`${A(o.length,"step")} before the dice`,s,vc(e,o)))}
    ${sr(e,n)}
  `}var jy=["frame_scene","end_scene","end_session","end_story"];function _h(e,{beforeDice:t,afterDice:n}){let o=new Map(e.flatMap(a=>a.struck?.map(c=>[c,a])??[])),s=Map.groupBy(e,a=>a.undone&&o.get(a.action)),i=[],r=By(e);for(let a of e){let c=a.withdrawn&&!a.story&&!a.parts;if(a.undone&&o.has(a.action)||c||r.get(a.sums_up)===a)continue;let d=({kind:h,entry:m})=>h==="entry"&&m.subject===a.subject;if(a.undone||a.struck){let h=i.at(-1)?.kind==="undone"?i.pop()?.folded:[];i.push({kind:"undone",entry:a,folded:[...h??[],...s.get(a)??[],a]})}else if(a.bookkeeping||a.withdrawn&&!a.card){let h=i.at(-1)?.kind==="bookkeeping"?i.pop()?.folded:[];i.push({kind:"bookkeeping",entry:a,folded:[...h??[],a]})}else if(a.dice){let h=i.filter(m=>d(m)&&t.includes(m.entry.kind));i=i.filter(m=>!h.includes(m)),i.push({kind:"entry",entry:a,folded:h.map(m=>m.entry)})}else{let h=n.includes(a.kind)?i.findLastIndex(d):-1,m=h>=0&&i.slice(h+1).some(g=>g.entry.dice||n.includes(g.entry.kind));i.splice(m?h+1:i.length,0,{kind:"entry",entry:a,folded:[]})}}return Gy(i,r)}function By(e){let t=new Set(e.flatMap(({kind:o,action:s,undone:i})=>o==="frame_scene"&&!i?s:[])),n=new Map(e.filter(({sums_up:o})=>t.has(o??0)).map(o=>[o.sums_up,o]));return new Map([...n].filter(([,{retracted:o,withdrawn:s}])=>!o&&!s))}function Gy(e,t){let n=[],o;function s(){o&&n.push({kind:"summary",entry:o,folded:[],after:n.at(-1)?.entry.action}),o=void 0}for(let i of e)i.kind==="entry"&&jy.includes(i.entry.kind)&&s(),n.push(i),o??=t.get(i.entry.action);return s(),n}var Mh=40,Oh=600,xc=class extends _e{#e;#o;#n=!0;#t=0;render(t){}update({element:t},[n]){let o=this.#e??this.#r(t);this.#i(o);let s=n.source!==this.#o?.source;s&&(this.#n=!0);let i=this.#n&&n.returns!==(this.#o?.returns??0);this.#o=n;let r=this.#n?[]:qy(o);queueMicrotask(()=>{let a=r.find(({line:m})=>m.isConnected),c=a&&a.line.getBoundingClientRect().top-a.top;c&&(o.scrollTop+=c);let d=s&&o.querySelector("[aria-current=true]");d&&d.scrollIntoView({block:Dy(d,o)?"start":"center"});let h=i&&o.querySelector(".away");h&&h.scrollIntoView({block:"start"}),a||(this.#n=!d&&!h&&!n.nearEnd),this.#s(o)})}#r(t){return t.addEventListener("scroll",()=>{this.#i(t),this.#a(t);let{atEnd:n,nearStart:o,nearEnd:s}=this.#o;this.#n?n():s&&Eh(t)<Oh?s():t.scrollTop<Oh&&o()}),new ResizeObserver(()=>this.#s(t)).observe(t),this.#e=t,t}#i(t){if(!t.clientHeight)return;let n=Eh(t)<Mh&&!this.#o?.nearEnd;this.#n=n||this.#n&&t.scrollTop>=this.#t,this.#t=t.scrollTop,t.toggleAttribute("data-behind",!this.#n)}#s(t){this.#n&&(t.scrollTop=t.scrollHeight),this.#t=t.scrollTop,this.#i(t),this.#a(t)}#a(t){let n=!this.#n&&t.querySelector("[aria-current=true]");t.clientHeight&&getComputedStyle(t).visibility==="visible"&&!n&&this.#o?.seen(this.#n?1/0:Fy(t))}},Dy=(e,t)=>e.clientHeight>t.clientHeight||!!e.querySelector("h2"),Eh=e=>e.scrollHeight-e.clientHeight-e.scrollTop;function qy(e){let{top:t,bottom:n}=e.getBoundingClientRect();return[...bc(e).slice(kc(e,t),kc(e,n)+1).flatMap(i=>[...i.querySelectorAll(":scope > :not(.day, .away)")]),...e.getElementsByClassName("card")].flatMap(i=>{let r=i.getBoundingClientRect();return r.bottom>t&&r.top<n?[{line:i,top:r.top}]:[]})}function Fy(e){let t=e.getBoundingClientRect().bottom+Mh;return Number(bc(e)[kc(e,t)-1]?.getAttribute("data-action")??0)}var bc=e=>[...e.querySelector(".passages")?.children??[]];function kc(e,t){let n=bc(e),[o,s]=[0,n.length];for(;o<s;){let i=o+s>>1;n[i].getBoundingClientRect().bottom<=t?o=i+1:s=i}return o}var Ch=Ie(xc);var Uy=e=>l`
  <p class="away">
    <span class="label">While you were away</span>
    ${p(e.view.sessions,()=>f("Catch me up",()=>e.views.recaps(e,"since"),"small quiet"))}
  </p>
`;function Wy(e){let{drawn:t,sought:n}=e.shown,o=_h(t,e.game),s=n||e.perspective?void 0:o.find(({entry:a,after:c})=>!c&&a.action>e.inbox.awayAfter),i={action:0,day:""};function r(a){let{entry:c,folded:d,after:h}=a,m=i;return!h&&c.action>i.action&&(i={action:c.action,day:Vn(c.at)}),l`
      <li
        data-action=${h??c.action}
        aria-current=${[c,...d].some(({action:g})=>g===n)}
      >
        ${p(i.day!==m.day,()=>l`<p class="day label">${i.day}</p>`)}
        ${p(a===s,()=>Uy(e))}
        ${Rs([a.kind,c,...d,e.role,e.perspective,n,...bh(e,c)],()=>Ah(e,a))}
      </li>
    `}return l`
    <ol class="passages">
      ${it(o,({entry:a})=>a.action,r)}
    </ol>
  `}function Hy(e){let{scene:t,present:n}=e.view,o=Object.entries(n).map(([s,{name:i,kind:r}],a)=>[a?" \xB7 ":"",l`<bdi>${wt(e,r==="npc"?s:void 0,i)}</bdi>`]);return p(t,({title:s,situation:i,place:r})=>l`
      <details class="scene-bar">
        <summary><span class="label">Scene</span> <strong dir="auto">${s}</strong></summary>
        ${p(i,()=>l`<p dir="auto">${i}</p>`)}
        ${p(r,({id:a,title:c})=>w(l`At <bdi>${wt(e,a,c)}</bdi>`))}
        ${w(o.length?o:"Nobody has entered it yet.")}
      </details>
    `)}var Vy=e=>l`
  <div class="getting-started">
    <h2>${e.view.beginning?"The story goes on":"Nothing has happened yet"}</h2>
    <p>
      ${e.isGm?"Invite your players, then frame the first scene: a place, and something about to go wrong there.":"The GM will frame the first scene. You need not know the rules: each step explains itself."}
    </p>
    <div class="buttons">
      ${p(e.isGm,()=>f("Invite players",()=>e.views.invite(e),"primary"))}
      ${f("How to play",()=>e.views.guide(e))}
    </div>
    ${p(e.isGm,()=>f("Move a campaign in",()=>e.views.movingIn(e),"small quiet"))}
  </div>
`;function Ky(e){let t=e.view.sessions||e.shown.drawn.some(({dice:n,thrown:o,kind:s})=>n||o||s==="narrate");return l`
    ${p(!t&&!e.perspective?.view,()=>Vy(e))}
    ${p(!e.perspective,()=>Am(e))}
  `}function Rh(e){let{shown:t,excerpt:n,inbox:o}=e,s=t.drawn.at(-1)?.action??0,i=()=>!t.showsStart&&t.showEarlier().then(E),r=!t.showsEnd&&(()=>t.showLater().then(E)),a=[t.drawn,t.sought,e.role,e.perspective,o.awayAfter,zo(e)],c=()=>t.trim()&&E();function d(h){o.isResuming||e.perspective||(o.markRead(Math.min(h,s)),ji(e))}return l`
    ${p(!r,()=>Hy(e))}
    <section
      class="timeline"
      aria-label="Timeline"
      tabindex="0"
      ${Ch({source:t.jump,returns:o.returns,seen:d,nearStart:i,nearEnd:r,atEnd:c})}
    >
      <div class="column">
        <div class="more">${p(!t.showsStart,()=>f("Earlier",i,"small quiet"))}</div>
        ${Rs([...a,e.view.portraits,e.view.sessions,e.acts],()=>Wy(e))}
        ${r?l`<div class="more">${f("Later",r,"small quiet")}</div>`:Ky(e)}
        <div class="board" tabindex="-1" ?hidden=${e.view.paused||!!r}>${e.game.board(e)}</div>
      </div>
    </section>
    <div class="latest">
      <div class="buttons">
        ${p(n?.origin,({title:h,reopen:m})=>f(`Back to ${h}`,m,"small"))}
        ${f(l`${Z("down")} Latest`,()=>so(e),n?.timeline.sought?"small":"small if-behind")}
      </div>
    </div>
  `}function go(e,t,n,o){let s=e===(he()==="table"?gn():`${he()}-place`);return l`<button type="button" data-tab=${e} aria-pressed=${s} @click=${o}>
    ${Z(t)} ${n}
  </button>`}function Ih(e,t){let[n,o]=[e.isGm?"GM\u2019s screen":"The group",he()!=="table"];return ji(e),l`
    <div class="table" data-pane=${gn()} data-place=${he()}>
      ${jm(e)} ${Pm(e)}
      <main class="story" tabindex="-1" ?inert=${o}>${Rh(e)} ${Zm(e)}</main>
      <aside class="rail sheets" aria-label="Characters" tabindex="-1">
        ${$a("sheets",()=>ud(e))}
      </aside>
      <aside class="rail desk" aria-label=${n} tabindex="-1">${$a("desk",()=>uh(e))}</aside>
      ${o?t:rd(e)}
      <nav class="tabs" aria-label="Parts of the table">
        ${go("story","die","Table",()=>be("story"))}
        ${go("sheets","people","Characters",()=>be("sheets"))}
        ${go("desk","screen",e.isGm?"GM":"Group",()=>be("desk"))}
        ${go("world-place","map","World",e.views.world)}
        ${go("story-place","book","Story",()=>e.views.story(e))}
        ${p(e.isGm,()=>go("prep-place","list","Prep",()=>e.views.prep(e)))}
      </nav>
    </div>
  `}var Ph=0;async function ir(e){let[{inbox:t},n]=[e,++Ph];if(t.isResuming=!0,e.connection.state!=="open")return;if(t.fetchCalls().then(E),await t.swapMarks(),document.hidden)return E();let{read:o}=t,s=o>0&&t.unread.length>0&&!e.perspective,r=s&&e.shown.hasEarlier&&e.shown.entries[0]?.action>o&&!e.excerpt&&await e.timelineAround(o).catch(()=>{});n===Ph&&(r&&(e.excerpt??={timeline:Object.assign(r,{sought:0})}),s&&Object.assign(t,{awayAfter:o,returns:t.returns+1}),t.isResuming=!1,E())}var Nh=e=>Object.entries(e).map(([t,{name:n}])=>({value:t,label:n}));function Yy(e,t){let[{action:n,by:o,at:s,undone:i}]=t,r=Te(t[0]),a=l`${p(o,()=>l`<bdi>${o}</bdi> · `)}${Oe(s)} ·
  ${t.map(({type:h})=>ne(h)).join(", ")}`,c=(h,m)=>l`<span class="label">${h}</span> ${q(m,"other-words")}`,d=t.map(({type:h,data:m,first_written:g=[]})=>[g.map(u=>c("First written",u)),p(h==="wording_corrected",()=>c("Corrected to",m.text))]);return N([i?l`<del>${r}</del> ${z("Undone")}`:r,l`<div>${d}</div>`],a,Ue(e,n))}function Lh(e,t){async function n(i,r){let a=Math.max(0,Math.min(i-1,e.viewpoint.at??e.seq)-r),c=[];for(let d=-1;d<c.length;){d=c.length;let h=await e.read("GET ./log",{...t,after:c.at(-1)?.seq??a,limit:r});c.push(...h.events.filter(({seq:m})=>m<i))}return c.length||!a?c.reverse():n(a+1,2*r)}let s=Ne(async(i,r)=>(await n(i?.seq??1/0,r)).slice(0,r),e,()=>t);return()=>s(i=>M(Ba(i).map(r=>Yy(e,r.reverse()))),"No event fits.")}var jh=(e,t,n)=>C(n,Lh(e,{character:t}),"wide");function rr(e){let t=W(()=>e.aboutGame()),n=()=>(t.latest()?.events??[]).map(c=>({value:c,label:ne(c)})),o={},s=Lh(e,o),i=et(({name:c,value:d})=>o[c]=d||void 0),r=(c,d,h)=>F(c,d,[{value:"",label:"All"},...h],o[c]);ue({place:"story",show:"audit"},{title:()=>"Audit",body:()=>l`
    <div class="filters" @change=${i}>
      ${r("session","Session",Hn(e.view))} ${r("seat","Seat",Nh(e.view.seats))}
      ${r("character","Character",Nh(e.view.characters))} ${r("type","Event",n())}
    </div>
    ${s()}
  `})}var zy=5;function Sc(e){let t=$e(e,"filing",()=>H(e,"GET ./folders",{},e.pageListing));return e.isGm&&t.latest()||{folders:[],tags:[],vaults:[]}}var wo=(e,t)=>Sc(e)[`${t}s`],Bh=e=>e.slice(e.lastIndexOf("/")+1),Tc=(e,t,n,o)=>l`<a
    href=${un({place:"world",[t]:n})}
    aria-current=${Je().get(t)===n?"page":j}
    @click=${Lt(()=>e.views.shelf(e,t,n))}
    >${o}</a
  >`,Ac=(e,t,n)=>l`<span>
    ${Z(t)}
    ${n.split("/").map((o,s,i)=>[s?" / ":"",Tc(e,t,i.slice(0,s+1).join("/"),l`<bdi>${o}</bdi>`)])}
  </span>`,Gh=(e,{folder:t,tags:n=[]})=>p(t||n.length,()=>l`
      <p class="filed">
        ${p(t,o=>Ac(e,"folder",o))}
        ${n.map(o=>Tc(e,"tag",o,l`#<bdi>${o}</bdi>`))}
      </p>
    `);function ar(e,t,n=""){let o=new Set,s=i=>ae(()=>o.delete(i)||o.add(i));return()=>{let i=new Map,r=h=>i.get(h.toLowerCase())??[];for(let h of wo(e,t)){let m=h.name.split("/").slice(0,-1).join("/");i.set(m.toLowerCase(),[...r(m),h])}let a=h=>l`<button
        type="button"
        class="icon-button"
        aria-label="Inside ${Bh(h)}"
        aria-expanded=${o.has(h)}
        @click=${s(h)}
      >
        ${Z("next")}
      </button>`,c=({name:h,pages:m})=>l`
      <li>
        ${Tc(e,t,h,l`${Z(t)} <bdi>${Bh(h)}</bdi> <small>${m.toLocaleString("en")}</small>`)}
        ${p(r(h).length,()=>a(h))} ${p(o.has(h),()=>d(h))}
      </li>
    `,d=h=>p(r(h).length,()=>l`<ul class="tree">
            ${r(h).map(c)}
          </ul>`);return d(n)}}var Dh=(e,t)=>({label:`Known ${t}s`,opening:/(?:^|\n)#?([^\n]+)$/,offers(n){let o=wo(e,t).map(({name:r})=>r),i=(o.includes(n)?[]:o.filter(r=>Ye(r).includes(Ye(n)))).slice(0,zy).map(r=>({text:r,line:l`<bdi>${r}</bdi>`}));return i.length?[{text:n,line:l`<bdi>${n}</bdi> <small>As typed</small>`},...i]:[]},closing:n=>({replaced:n.split(`
`)[0].length,ending:""})}),cr=(e,t)=>l`
  <div>
    ${v("folder","Folder",{optional:!0,hint:"Such as People/Royal Family. Leave it empty for none."})}
    ${At(t,"folder",()=>[Dh(e,"folder")])}
  </div>
`,lr=(e,t,n=!0)=>l`
  <div>
    ${B("tags","Tags",{optional:n,hint:"One on each line. Only GMs see folders and tags."})}
    ${At(t,"tags",()=>[Dh(e,"tag")])}
  </div>
`;function ls(e,t,n){let o=ss(e),s=!1;return(i,r,a)=>{let c=i.held(t),d=o(s||a&&/\[\[|\]\(/.test(c)?c:""),h=m=>Di(e,i,t,m);return l`
      <div
        class="markdown-field ${t}"
        role="group"
        aria-label="Markdown for the ${t}"
        ${xn(h)}
      >
        ${B(t,n,{optional:!0,hint:r})}
        ${At(i,t,()=>[is(e)])}
        <div class="buttons">
          <small class="spacer"><code>**bold**</code> <code>*italic*</code> <code>[[a page]]</code></small>
          ${f("Add a picture",()=>h(void 0),"small quiet")}
          ${f(s?"Hide the preview":"Preview",()=>s=!s,"small quiet")}
        </div>
        ${p(s?d:void 0,m=>nc(e,m))}
        ${p(a,()=>ht(d?.hidden_titles))}
      </div>
    `}}function Jy(e,t){let[n,o]=[t.held("image"),t.held("alt")],s=ae((r="",a="")=>{t.set("image",r),t.set("alt",a)}),i=r=>Gi(e,{title:"The page\u2019s picture",file:r,current:{image:n,alt:o},use:s,remove:s});return l`
    <button type="button" class="picture-field" @click=${()=>i()} ${xn(i,".leaf")}>
      ${n?Ke(e,n,"",{small:!0}):Z("picture")}
      <span class=${n?"unseen":""}>${n?"Change the picture":"Picture"}</span>
    </button>
    <input type="hidden" name="image" /><input type="hidden" name="alt" />
  `}function qh(e,{title:t,kind:n="note"}){let[o,s]=[ls(e,"text","Text"),ls(e,"secret","Secret")],i=ls(e,"text","Backstory"),r=B("aliases","Aliases",{optional:!0,hint:"One on each line. Links and mentions answer to them."});return(a,c,d)=>{let h=(a.held("kind")||n)==="scene"?"The situation that the scene opens with. The first place that it links to is where it is set.":c?"Everyone sees this as soon as you save.":"The table sees this only if the page is shown.";return l`
      ${p(!d,()=>l`
      <div class="page-names">
        ${v("title","Title",{value:t})} ${Fi(n)} ${Jy(e,a)}
      </div>
    `)} ${(d?i:o)(a,h,c)}
      ${p(e.isGm,()=>s(a,"Only GMs ever see this."))}
      ${p(e.isGm,()=>l`<div class="pair filing">${cr(e,a)} ${lr(e,a)}</div>`)}
      ${Q("Other names",r,!!a.original?.aliases)}
    `}}function Fh({address:e,title:t,otherwise:n},{fields:o,send:s,...i}){let r=()=>location.hash===un({place:"world",...e})&&ha(n),a=async h=>Promise.resolve(s(h)).then(m=>typeof m=="function"?m():r()),c=h=>[o(h),Tt(Gt(h,r),Y("Save"))],d=()=>K({...i,title:t(),look:"writing-page",send:a},c);ue({place:"world",...e},{title:t,body:d})}var Uh=e=>({title:e.changed("title"),kind:e.changed("kind"),text:e.changed("text"),secret:e.changed("secret"),aliases:e.isChanged("aliases")?e.lines("aliases"):void 0,image:e.changed("image"),alt:e.changed("alt"),folder:e.changed("folder"),tags:e.isChanged("tags")?e.lines("tags"):void 0});function pr(e,t={}){let n=qh(e,t),o=()=>J("private","Keep it between me and the GM",{hint:"A GM can read every page."}),[s,i,r]=[{show:"new",...t},he(),Je().has("show")];function a(d){if(location.hash===un({place:"world",...s})){if(r&&history.state?.canGoBack)return history.back();fa(()=>{i==="table"&&ue({}),e.views.page(e,d)})}}let c={address:s,title:()=>"New page",otherwise:e.views.world};Fh(c,{draft:`new page ${t.title??""}`,fields:d=>[n(d,!e.isGm&&!d.has("private")),e.isGm?w("It is hidden until you show it."):o()],async send(d){let h={...Uh(d),title:d.text("title"),private:d.has("private")},{result:m}=await e.send({type:"write_page",...h});return()=>a(String(m.id))}})}function dr(e,t,n=H(e,"GET ./pages/{page}",{page:t}).latest){let o=qh(e,{}),s=a=>!!n()?.text&&!n()?.format&&a.held("text")!==n()?.text;Fh({address:{page:t,show:"edit"},title:()=>`Edit ${x(n()?.title??"the page")}`,otherwise:()=>e.views.page(e,t)},{draft:`page ${t}`,original(){let a=n();if(!a)return;let{version:c,title:d,kind:h,text:m,secret:g,image:u,alt:$}=a,k=h==="character"?{}:{title:d,kind:h,image:u,alt:$},b=e.isGm?{secret:g,folder:a.folder,tags:a.tags?.join(`
`)}:{};return{version:c,...k,...b,text:m,aliases:a.aliases.join(`
`)}},fields:a=>[o(a,!n()?.hidden,n()?.kind==="character"),p(s(a),()=>P("This was plain text. Once you save, it is read as Markdown."))],send(a){let c=Uh(a);if(!Object.values(c).every(d=>d===void 0))return e.send({type:"edit_page",page:t,version:a.version??1,...c})}})}var Qy=1;function Xy(e,{action:t,page:n,session:o,line:s}){return o&&s?e.views.transcript(e,o,s):n?e.views.page(e,n):t&&On(e,t)}function Zy({text:e,marks:t}){let n=Array.from(e),o=(i,r)=>n.slice(i,r).join(""),s=-1;return e.split(`
`).map(i=>{let r=s+1;s=r+Array.from(i).length;let a=t.filter(([d,h])=>d>=r&&h<=s),c=a.map(([d,h],m)=>[o(a[m-1]?.[1]??r,d),l`<mark>${o(d,h)}</mark>`]);return{view:q([c,o(a.at(-1)?.[1]??r,s)]),matches:new Set(a.map(([d,h])=>o(d,h).toLowerCase())).size}})}function Wh(e){let t=new Set;function n(o,s){let{kind:i,title:r,session:a,scene:c,secret:d,text:h}=o,m=Zy(o),g=m.map(({matches:b})=>b),u=g.indexOf(Math.max(...g)),$=m.filter((b,R)=>!s||t.has(h)||Math.abs(R-u)<=Qy),k=[ne(i),x(r??""),i!=="page"&&ct(e.view,a,c)];return l`
      <li>
        <div>
          ${f(k.filter(Boolean).join(" \xB7 "),()=>Xy(e,o),"small quiet where")}
          ${p(d,Ce)} ${$.map(({view:b})=>b)}
          ${p($.length<m.length,()=>f("Read more",()=>t.add(h),"small quiet where"))}
        </div>
      </li>
    `}return o=>p(o.length,()=>_("Best answers",M(o.map(n),"answers")))}function mr(e,t){let n=Ye(t).match(/[\p{L}\p{N}]{2,}/gu)??[];return e.split(/([\p{L}\p{M}\p{N}]+)/u).map(o=>n.some(s=>Ye(o).startsWith(s))?l`<mark>${o}</mark>`:o)}var ev=(e,t,{text:n,session:o,scene:s,line:i})=>({label:l`<bdi>${mr(n,t)}</bdi> ${Ce()}`,hint:ct(e.view,o,s),run:()=>e.views.transcript(e,o,i)}),tv=(e,t,n)=>({label:l`${Te(n,o=>mr(o,t))} ${p(n.secret,Ce)}`,hint:ct(e.view,n.session,n.scene),run:()=>On(e,n.action)});function nv(e,t,n){let o=n.text&&l`${p(n.secret,Ce)} <bdi>${mr(n.text,t)}</bdi>`;return Sn(e,n,mr(n.title,t),o)}function Hh(e,t){let n=Ne(async(r,a)=>{if(r&&"hits"in r)return[];let[c,d]=await Promise.all([e.read("GET ./search",{q:t,before:r?.action,limit:a}),r?{}:e.read("GET ./ask",{q:t})]);return r?c.hits:[{...c,...d},...c.hits]},e,()=>e.viewpoint),o=Wh(e),s=async()=>(await e.read("GET ./search",{q:t,limit:hn})).pages.map(({id:r})=>r);function i(r){let[{pages:a,suggestions:c,passages:d=[],lines:h=[]},...m]=r,g=l`<div class="hits">${ye(m.map($=>tv(e,t,$)))}</div>`,u=c.map($=>f(l`<bdi>${$}</bdi>`,()=>e.views.search(e,$),"small"));return l`
      ${o(d)}
      <div role="status" ?hidden=${[d,a,m,h].flat().length>0}>
        ${w("Nothing has all of those words.")}
      </div>
      ${p(u.length,()=>_("Did you mean",T(u)))}
      ${p(a.length,()=>_("Pages",Ki(e,a,$=>nv(e,t,$)),Vi(e,s)))}
      ${p(h.length,()=>_("Transcripts",ye(h.map($=>ev(e,t,$)))))}
      ${p(m.length,()=>_("History",g))}
    `}return()=>n(i,"")}var Vh=e=>[e.isGm&&{label:"Import notes",hint:"A zip or a folder of Markdown, from Obsidian or Notion.",run:()=>e.views.importNotes(e)},{label:"Download as a vault",hint:"Linked Markdown, with its pictures.",run:()=>sv(e)}];function ov(e){let{characters:t,portraits:n}=e.view,o="character",i=Object.entries(t).filter(([,{status:r}])=>r==="active").map(([r,{name:a}])=>({...n[r],id:r,title:a,kind:o}));return p(i.length,()=>_("The party",Tn(e,i)))}function Kh(e,t){let n=async(r,a)=>(await e.read("GET ./pages",{...t(),order:"title",after:r?.id,limit:a})).pages,o=Ne(n,e.pageListing,()=>[t(),e.viewpoint]);async function s(r){let a=await n(r,hn);return a.length?[...a.map(({id:c})=>c),...await s(a.at(-1))]:[]}return Object.assign((r,a)=>_(r,o(c=>Ki(e,c),a),p(o.latest()?.length,()=>Vi(e,s))),{latest:o.latest})}function Yh(e){let t,n=Kh(e,()=>({kind:t})),[o,s]=[ar(e,"folder"),ar(e,"tag")],i=et(({value:a})=>t=a||void 0),r=()=>t?"There are none of that kind.":e.isGm?"NPCs, places, handouts and notes live here. Yours are hidden until you show them.":"The people and places that you meet will gather here.";return()=>{let a=!t&&n.latest()?.length===0;return l`
      <div class="list-tools">
        <select aria-label="Kind of page" @input=${i}>
          <option value="">All pages</option>
          ${Object.entries(dt).map(([c,{many:d}])=>l`<option value=${c} ?selected=${c===t}>${d}</option>`)}
        </select>
        ${p(e.writes&&t!=="character",()=>f(l`${Z("plus")} New page`,()=>e.views.newPage(e,{kind:t}),"small primary"))}
        ${p(!e.perspective,()=>O("more","Import and download",()=>X("Pages",Vh(e))))}
      </div>
      ${p(!t,()=>Wi(e))}
      ${p(!t&&wo(e,"folder").length,()=>_("Folders",o()))}
      ${p(t?0:wo(e,"tag").length,c=>Q(A(c,"tag"),s()))}
      ${n(t?dt[t].many:"All pages",r())} ${p(!t,()=>ov(e))}
      ${p(a&&e.isGm,()=>ye(Vh(e).slice(0,1)))}
    `}}function zh(e){return he()!=="table"?$o():Qe({key:"list",address:{},title:()=>"Pages",body:Yh(e)})}function hr(e,t,n){let[o,s]=[Kh(e,()=>({[t]:n})),ar(e,t,n)],[i,r]=[n.split("/").slice(0,-1).join("/"),n.split("/").at(-1)??""],a=()=>wo(e,t).find(d=>d.name===n)?.pages,c=()=>l`
    <header class="page-head">
      <div>
        <h2 dir="auto">${r}</h2>
        ${p(i,()=>l`<p class="filed">${Ac(e,t,i)}</p>`)}
      </div>
    </header>
    ${s()} ${o(a()?A(a()??0,"page"):"Pages","There are none here.")}
  `;Qe({key:`${t} ${n}`,address:{[t]:n},label:()=>ne(t),title:()=>r,body:c})}function Jh(e){let t=$e(e,"pages",()=>Yh(e));return l`<nav class="page-list" aria-label="Pages" tabindex="0">${t()}</nav>`}function $o(){ue({place:"world"},{title:()=>"The world",body:()=>w("Choose a page to read it. Its links, and every scene that it was in, are at its foot."),isRoot:!0})}function ur(e,t,n=!1){let o=Hh(e,t),s=()=>[l`<h2 class="question" dir="auto">${t}</h2>`,o()],i=he()==="table"?nh("search "):Je().has("q"),r={key:`search ${t}`,address:{q:t},title:()=>"Search",body:s};Qe(r,{...i&&{replace:i},keepFocus:n})}var sv=e=>y({title:"Download as a vault",verb:"Download",draft:!1,fields:()=>l`
      <p>The pages, sheets and recaps as linked Markdown, with their pictures. Unzip it, and open it in Obsidian.</p>
      ${w("It has what the whole table may see.")}
      ${p(e.isGm,()=>J("gm","Add hidden pages and secrets",{hint:"Keep that copy to yourself."}))}
    `,send:t=>e.api.download("GET ./vault",{edition:t.has("gm")?"gm":"table"})});var iv=6,rv=[{value:"table",label:"The whole table"},{value:"seats",label:"Only some seats"}],Qh=(e,t)=>ce(t.map(n=>n===e.me?"you":e.name(n)));function Xh(e,{id:t,title:n,hidden:o},s){let i=()=>e.options(e.seats(({role:r})=>r!=="gm"));y({title:`A clue about ${x(n)}`,verb:"Tell it",draft:`clue ${t} ${s}`,fields:r=>[B("text","What they learn",{value:s}),gt(e,r),Re("audience","Who learns it",rv),p(r.text("audience")==="seats",()=>ke("to","Seats",i())),p(o,()=>P(`${L(n)} is hidden. They will get its title and this clue, and nothing else.`))],send(r){let a=r.text("audience")==="seats"?r.all("to"):void 0;if(a?.length===0)throw ee("Tick the seats that learn it.");return e.send({type:"add_clue",page:t,text:r.text("text").replace(/\s*\n\s*/g," "),to:a})}})}function av(){let e=getSelection();return[e?.anchorNode,e?.focusNode].some(n=>n?.parentElement?.closest(".hidden-words"))?String(e).trim():""}var _c=(e,t,n)=>M(n.map(({text:o,known_to:s})=>N(l`<bdi>${o}</bdi>`,s.length>0&&`Known only to ${Qh(e,s)}`,p(e.directs,()=>f(["Tell",V(o)],()=>Xh(e,t,o),"small quiet")))),"untold");function cv(e,{tree:t,to:n,session:o,at:s,action:i}){let r=o?He(e.view,o).toLowerCase():Vn(s),a=n?`only to ${Qh(e,n)}`:"to the table";return N(mo(e,t),`Known ${a} since ${r}`,Ue(e,i))}function Oc(e,t){let{clues:n,untold:o=[],secret_tree:s}=t,i=e.directs,r=()=>l`<span @mousedown=${Un}
      >${f("Tell a clue",()=>Xh(e,t,av()),"small quiet")}</span
    >`,a=[n.length?M(n.map(d=>cv(e,d)),"clues"):w("No clue has been told."),p(i&&s,()=>w("To tell words from the secret, select them first."))],c=()=>{let d=_c(e,t,o);return o.length>iv?Q(A(o.length,"sentence"),d):d};return[p(n.length||e.isGm,()=>_("What is known",a,p(i,r))),p(o.length,()=>_("Still untold",c()))]}function Ec(e,t){y({title:t?`${x(t.title)} enters`:"An NPC enters",verb:"Enter the scene",draft:`entrance ${t?.id??""}`,fields:n=>[t?no(Fe(e,t.id)):ut(e,n,{name:"npc",label:"Who",kind:"npc",blank:"Someone new"}),p(!t&&!n.text("npc"),()=>v("name","Name",{hint:"A new NPC gets a page, which starts hidden."})),B("entrance","The entrance",{optional:!0,hint:"What does everyone see first?"})],async send(n){let o=t?.id??n.optional("npc")??await oo(e,"npc",n.text("name"));await e.send({type:"enter_scene",character:o,entrance:n.optional("entrance")}),hc()}})}function lv({id:e}){ge("box").set("voice",e),hc(),io()}function Zh(e,t){if(!e.directs)return[];let{id:n,kind:o,title:s,framing:i}=t,{scene:r,present:a,boundaries:c}=e.view,d=c.includes("frame_scene");return[o==="npc"&&!!r&&!(n in a)&&{label:"Bring on",run:()=>Ec(e,t)},o==="npc"&&{label:"Speak as",run:()=>lv(t)},o==="place"&&d&&{label:"Set a scene here",run:()=>os(e,n,{title:s,place:n})},i&&d&&{label:"Frame this scene",run:()=>os(e,n,i)}]}var fr,eu=e=>Ye(e).match(/[\p{L}\p{N}]+/gu)?.join(" ")??e.trim(),tu=e=>Number(e.dataset.level??1/0);function pv(e){let o=[...(document.querySelector(".leaf")??document.querySelector(".panel-body"))?.querySelectorAll(":is([data-level], [data-block]):not(.embed *)")??[]],s;for(let i of e.split("#").filter(Boolean)){let r=o.findIndex(({dataset:d,textContent:h})=>i.startsWith("^")?d.block===i.slice(1):d.level&&eu(h??"")===eu(i));if(r<0)break;s=o[r];let a=tu(s),c=o.findIndex((d,h)=>h>r&&tu(d)<=a);o=o.slice(r+1,c<0?void 0:c)}return s?.matches(":not(:has(*))")&&!s.textContent?s.previousElementSibling:s}function nu(e,t){fr=t?{page:e,section:t}:void 0}function ou(e){if(fr?.page!==e)return;let{section:t}=fr;fr=void 0,we(()=>{let n=pv(t);if(n){for(let o of document.querySelectorAll("details"))o.open||=o.contains(n);n.setAttribute("tabindex","-1"),n.classList.add("landed"),n.scrollIntoView({block:"start"}),re(n)}})}function Mc(e,t,n){function o(i){let r=t.linked[i]??Fe(e,i);return n.includes(i)||!!r&&!r.hidden}let s=t.hidden_titles.filter(i=>!n.includes(to(e,i)?.id??""));return l`
    ${ht(s)}
    <div class="preview" role="group" aria-label="What the table will see" tabindex="0">
      <div inert>
        ${bn(e,t)} ${nt(e,t.tree,{isResolved:!0,isUnfolded:!0,leadsTo:o})}
      </div>
    </div>
  `}function su(e,t,n){function o(){let s=n()??t,i=`Its earlier versions${s.secret_tree?" and its secrets":""} stay hidden.`;return[Mc(e,s,[s.id]),w(`It is shown as it is now, with a card in the timeline. ${i}`)]}y({title:"Show this to the table?",verb:"Show it",draft:!1,fields:o,send:()=>e.send({type:"show_page",page:t.id})})}var iu=(e,{id:t,title:n})=>le(`Hide ${L(n)}?`,"The players lose the page and its cards, in their audit too. Where it was used in play, the story keeps the name.","Hide it",()=>e.send({type:"hide_page",page:t}));function ru(e,{id:t,title:n,backlinks:o,linked:s}){let i=ce(o.slice(0,3).map(r=>L(s[r].title)));y({title:`Discard ${L(n)}?`,verb:"Discard it",draft:!1,fields:()=>l`
      <p>
        It leaves every list, and no undo brings it back. The GMs’ audit keeps its words, and the story keeps the name.
      </p>
      ${p(i,()=>P(`Links to it, as in ${i}, will lead nowhere.`))}
    `,send(){let r=e.send({type:"discard_page",page:t});return fo(a=>a.split(" ")[0]===t,()=>e.views.world()),r}})}var dv={image:"picture",alt:"picture\u2019s description"};function au({version:e,by:t,command:n,changed:o,restores:s}){let i=x(t??"The host");return s?`${i} brought back version ${s}`:n==="show_page"||n==="reveal_note"?`${i} showed it`:e===1?`${i} ${n==="import_page"?"imported":"wrote"} it`:o.length?`${i} changed the ${ce(o.map(r=>dv[r]??r))}`:`${i} saved it`}function mv(e,t,{id:n,version:o,hidden:s,secret:i}){y({title:`Bring back version ${t.version}?`,verb:"Bring it back",draft:!1,fields:()=>l`
      <p>
        It becomes the newest version, and the others are kept.
        ${s?"":"The table sees it at once, all but any secret part."}
      </p>
      ${p(i&&i!==t.secret,()=>P(t.secret?"The secret part goes back to that version\u2019s too.":"That version had no secret part, so the page loses this one. Its versions keep it."))}
      ${p(!s,()=>ht(t.hidden_titles))}
    `,async send(){await e.send({type:"restore_page",page:n,version:o,to:t.version}),fo(r=>r.startsWith(`${n} `),()=>e.views.page(e,n))}})}function hv(e,t,n,o){let s=H(e,"GET ./pages/{page}",{page:t,version:n.version});function i(r){let a=o(),c=a?.may_edit&&!e.perspective&&a.version!==r.version;return l`
      ${bn(e,r,w(l`${au(n)}, ${Oe(n.at)}`))}
      ${T(c?f("Bring this back",()=>mv(e,r,a),"small primary"):"",p(!e.perspective,()=>f("Correct or retract",()=>e.views.words(e,n.action),"small quiet")))}
      ${ho(e,r)}
    `}Qe({key:`${t} ${n.version}`,address:{page:t,version:n.version},title:()=>`Version ${n.version}`,body:()=>s(i)})}function cu(e,t,n){let o=Ne(async(r,a)=>(await e.read("GET ./pages/{page}/versions",{page:t,before:r?.version,limit:a})).versions,e,()=>e.viewpoint),s=(r,a)=>({label:l`Version ${r.version} ${p(!a,()=>z("Current"))}`,hint:l`${au(r)}, ${Oe(r.at)}`,run:()=>hv(e,t,r,n)}),i=()=>l`
    <header class="page-head"><h2 dir="auto">${n()?.title??"Page"}</h2></header>
    ${o(r=>l`<div class="hits">${ye(r.map(s))}</div>`,"")}
  `;Qe({key:`${t} versions`,address:{page:t,show:"versions"},title:()=>"Versions",body:i})}var Cc=(e,t)=>t.may_edit&&!e.perspective;function uv(e,{id:t,hidden:n,owner:o,behind:s}){let i=[n&&Ui(o?`Private: for ${o===e.me?"you":e.name(o)} and the GM`:"Hidden"),!n&&o&&z(`${t in e.view.characters?"Played by":"By"} ${e.name(o)}`),e.view.profiles[t]?.pronouns&&z(l`<bdi>${e.view.profiles[t].pronouns}</bdi>`),s&&Ui("The table has an older version"),t in e.view.present&&z("In the scene")].filter(Boolean);return p(i.length,()=>l`<p class="tags">${i}</p>`)}function fv(e,t,n){let{id:o,title:s,kind:i,hidden:r}=t,a=[{label:"Versions",hint:"Who changed what, and when.",run:()=>cu(e,o,n)},i==="npc"&&{label:"Appearances",hint:"To print or to copy.",run:()=>e.views.document(e,"Appearances","GET ./cast/{npc}",{npc:o})}],c=[!r&&{label:"Hide from the table",run:()=>iu(e,t)},{label:"Discard",danger:!0,run:()=>ru(e,t)}];X(s,a,Cc(e,t)&&i!=="character"?c:[])}function gv(e,t,n){let{id:o,hidden:s,behind:i,at_hand:r}=t,a=Cc(e,t)&&e.acts&&(s||i)&&t.kind!=="character",c=t.framing?"small":"small primary",d=()=>e.send({type:"keep_at_hand",page:o,keep:!r});return l`
    <div class="page-controls">
      ${T(p(a,()=>f(i?"Show again":"Show",()=>su(e,t,n),c)),p(Cc(e,t),()=>f("Edit",()=>e.views.editPage(e,o,n),"small")),We(Zh(e,t)).map(({label:h,run:m})=>f(h,m,"small")),p(e.isGm,()=>f(r?"Put away":"Keep at hand",d,"small quiet")))}
      ${O("more","Options for this page",()=>fv(e,t,n))}
    </div>
  `}function wv(e,{backlinks:t,linked:n}){let o=t.map(s=>n[s]);return p(o.length,()=>_("Linked from",Tn(e,o)))}var $v=(e,{threads:t}={threads:[]})=>p(t.length,()=>_("Threads",Yt(e,t)));function ps(e,t,n){let o=H(e,"GET ./pages/{page}",{page:t}),s=ih(e,t),i=H(e,"GET ./pages/{page}/history",{page:t}),r=c=>l`
    ${bn(e,c,[uv(e,c),Gh(e,c)])} ${gv(e,c,o.latest)}
    ${p(e.view.profiles[t]?.description,q)} ${ho(e,c)}
    ${p(!c.text&&!c.secret&&!e.view.profiles[t]?.description,()=>w("Nothing is written here yet."))}
    ${Oc(e,c)} ${yh(e,c)} ${$v(e,i.latest())} ${wv(e,c)}
    ${s(i.latest())}
  `;function a(c){return ou(t),c.version?r(c):[bn(e,c),Oc(e,c)]}nu(t,n),Qe({key:n?`${t} #${n}`:t,address:{page:t,section:n},label:()=>p(o.latest(),({kind:c})=>dt[c].one),title:()=>o.latest()?.title??"Page",body:()=>o(a)})}var Rc=5,gr=(e,{id:t,title:n})=>l`<bdi>${Be(e,t,n)}</bdi>`,ds=(e,t,n)=>p(t.length,()=>_(e,M(t.map(n)))),yv=(e,{session:t,scene:n,lines:o})=>_("Where things stopped",[w(ct(e.view,t,n.title)),p(n.summary,q),M(o.map(s=>N(Te(s),"",Ue(e,s.action))))]),vv=(e,{id:t,name:n,quiet_for:o,action:s})=>N(gr(e,{id:t,title:n}),o?`Quiet for ${A(o,"session")}`:"Active in the latest session",p(s,()=>Ue(e,s)));function xv(e,{threads:t,asleep:n}){let o=t.slice(Rc).sort((a,c)=>a.came_up.action-c.came_up.action),s=t.length+n,i=()=>T(f(`All open threads (${s})`,()=>e.views.threads(e),"small quiet")),r=s?[Yt(e,t.slice(0,Rc)),i()]:w("No thread is open.");return[_("Oldest threads",r,Zi(e)),p(o.length,()=>_("Stalest of the rest",Yt(e,o.slice(0,Rc))))]}var kv=(e,t)=>l`
  <h3>${gr(e,t)}</h3>
  ${_c(e,t,t.untold)}
  ${p(t.count>t.untold.length,()=>w(`And ${t.count-t.untold.length} more on its page.`))}
`,bv=(e,{lead:t,text:n,quote:o,action:s})=>N(l`<b><bdi>${t}</bdi>:</b> ${n}`,p(o,()=>l`<bdi>${o}</bdi>`),p(s,i=>Ue(e,i)));function Sv(e,t){let{stopped:n,characters:o,unmet:s,secrets:i,at_hand:r,scenes:a,parts:c}=t,d=or(e).sort((m,g)=>m.segments-m.filled-(g.segments-g.filled)),h=m=>N(gr(e,m),"");return l`
    ${T(f("Prepare a scene",()=>e.views.newPage(e,{kind:"scene"}),"small"),f("Start a clock",()=>e.views.startClock(e),"small"),f("Print",()=>print(),"small"))}
    <div class="prep">
      ${p(n,m=>yv(e,m))}
      ${ds("Spotlight",o,m=>vv(e,m))} ${xv(e,t)}
      ${p(d.length,()=>_("Clocks",nr(e,d)))}
      ${ds("Not met lately",s,m=>N(gr(e,m),`Last met ${Go(m.met.ago)}`,Ue(e,m.met.action)))}
      ${p(i.length,()=>_("Untold secrets",i.map(m=>kv(e,m))))}
      ${c.map(({heading:m,lines:g})=>ds(m,g,u=>bv(e,u)))}
      ${e.game.prep?.(e,t)} ${ds("Prepared scenes",a,h)} ${ds("At hand",r,h)}
    </div>
  `}function ms(e){let t=H(e,"GET ./prep");ue({place:"prep"},{title:()=>"Prep",body:()=>e.isGm?t(o=>Sv(e,o)):w("Prep is for a GM, at the table as it is now."),isRoot:!0})}var Tv=({title:e,width:t,height:n,line:o,rules:s,marks:i})=>l`
  <svg class="chart" viewBox="0 0 ${t} ${n}" role="img" aria-label=${e}>
    ${s.map(({y:r})=>qe`<path d="M30 ${r}H${t-6}" />`)}
    ${s.map(({y:r,label:a})=>qe`<text x="26" y=${r} dy="0.3em" text-anchor="end">${a}</text>`)}
    ${i.map(({x:r,label:a})=>qe`<text x=${r} y=${n-4}>${a}</text>`)}
    <polyline points=${o} />
  </svg>
`,Ic=e=>e.includes("\u2068")?"ltr":"auto",hs=(e,t=e)=>l`<span class="words" dir=${Ic(e)}>${t}</span>`,Av=({lead:e,text:t,quote:n,coda:o},s,i)=>l`
  <p dir=${e?"ltr":Ic(t)}>
    ${e?l`<b>${hs(e)}:</b> ${hs(t,i(t))}`:l`<span class="words">${i(t)}</span>`}
    ${s}
  </p>
  ${p(n,r=>l`<blockquote class="words" dir="auto">${i(r)}</blockquote>`)}
  ${p(o,r=>l`<p>${hs(r)}</p>`)}
`;function lu(e,t){let{note:n,pinned:o,action:s}=t,i=l`
    ${p(n,h=>l`<small>(${hs(h)})</small>`)} ${p(o,()=>z("Pinned"))}
    ${p(s,h=>Ue(e,h))}
  `,{image:r,lead:a,tree:c}=t,d=p(r,({id:h,alt:m})=>l`<div class="portrait">${Ke(e,h,m)}</div>`);return c?l`
    ${d} ${p(a,h=>l`<p dir="ltr"><b>${hs(h)}:</b></p>`)}
    ${nt(e,c,{action:s})}
    <p>${i}</p>
  `:[d,Av(t,i,h=>ft(e,s,h))]}function _v(e,{layout:t,passages:n}){let o=i=>l`<div class="passage ${i.tone??""}">${lu(e,i)}</div>`,s=i=>l`
    <dt>${i.lead}</dt>
    <dd>${lu(e,{...i,lead:void 0})}</dd>
  `;return t==="prose"?n.map(o):t==="facts"?l`<dl>${n.map(s)}</dl>`:l`
    <ul>
      ${n.map(i=>l`<li>${o(i)}</li>`)}
    </ul>
  `}function Ov(e,t,n){let{kind:o,heading:s,level:i,chart:r,passages:a}=t;return l`
    <div class="part ${o}-part">
      ${p(s,()=>i===2?l`<h4>${s}</h4>`:l`<h5>${s}</h5>`)}
      ${p(r,Tv)} ${p(a.length,()=>_v(e,t))}
      ${p(o==="unsummed"&&e.writes?n:0,c=>f("Sum up now",()=>e.views.wrapUp(e,c),"small"))}
    </div>
  `}var pu=(e,{title:t,subtitle:n,at:o,session:s,sections:i})=>l`
  <article class="document" tabindex="0" aria-label=${t}>
    <div class="title-page">
      <h3 dir=${Ic(t)}>${t}</h3>
      <p class="hint">${n}${p(o,r=>l` · ${Oe(r)}`)}</p>
    </div>
    ${i.map(r=>Ov(e,r,s))}
  </article>
`;var Ev=["brief","summary","full"],du=(e,{route:t,params:n})=>e.read(t,{...n,format:"discord"});function Mv(e,{route:t,params:n}){let o={...n},s=W(()=>du(e,{route:t,params:o}),e,()=>o.length);function i(a,c,{length:d}){let h=d>1?`Copy part ${c+1} of ${d}`:"Copy the message";return Wn(q(a,"excerpt"),f(h,()=>Pe(a),"small"))}let r=({parts:a})=>[w(`It takes ${A(a.length,"message")}, and pings nobody.`),jt(a.map(i))];C("For Discord",()=>[wr(o),s(r)])}function mu(e,{route:t,params:n}){let o=s=>()=>e.api.download(t,{...e.viewpoint,...n,format:s,download:!0});return[{label:"HTML",hint:"One file that reads offline, and prints well.",run:o("html")},{label:"Markdown",run:o("md")}]}function hu(e,t){let n=()=>[w("Every session, at the length that you choose, with the cast, the pages shown and each character\u2019s arc."),wr(t),ye(mu(e,{route:"GET ./book",params:t}))];C(t.edition==="gm"?"The book, with your secrets":"The whole book",n,"menu")}function Pc(e,t,n){async function o(){let r=t(),[a,{parts:c}]=await Promise.all([e.read(r.route,{...r.params,format:"json"}),du(e,r)]);return{asked:r,document:a,forChat:c.join(`

`)}}function s({asked:r,document:a,forChat:c}){return[T(f("Copy",()=>Pe(c),"small primary"),f("For Discord",()=>Mv(e,r),"small"),f("Download",()=>X("Download",mu(e,r)),"small"),n?.(a)),pu(e,a)]}let i=W(o,e,t);return()=>i(s)}function uu(e,t,n,o){ue({place:"story",show:"document",of:t},{title:()=>t,body:Pc(e,()=>({route:n,params:o}))})}function wr(e){let t=Ev.map(n=>at(ne(n),n===e.length,()=>e.length=n));return e.length?l`<div class="segments" role="group" aria-label="Length">${t}</div>`:""}var Cv=e=>Array.from({length:e},(t,n)=>e-n);function Rv(e){let{sessions:t,session:n,story:o}=e,s=new Map;for(let{value:i,label:r}of Hn(e))s.set(`session ${i}`,{label:r,route:"GET ./recap",params:{session:i}});t>(n?1:0)&&s.set("previously",{label:"Previously on\u2026",route:"GET ./recap/previously",params:{}}),s.set("since",{label:"Since you last played",route:"GET ./recap/since",params:{}});for(let i of Cv(o.number))s.set(`story ${i}`,{label:`All of story ${i}`,route:"GET ./recap/story",params:{story:i}});return s}function Iv(e,t,n){let o=H(e,"GET ./recap/edits",{session:t}),s=()=>o.latest()?.attendance??n.attendance??[],i=r=>r in e.live.seats;y({title:"Edit the recap",verb:"Save",draft:`recap ${t}`,original(){let r=o.latest();return r&&{version:r.version,title:r.title,foreword:r.foreword,attendance:s().filter(i)}},fields:()=>l`
      ${v("title","A new title",{optional:!0})} ${B("foreword","Foreword",{optional:!0})}
      ${ke("attendance","Who was there",e.options(e.seats()))}
      ${w("To pin a moment or leave one out, follow its arrow to the timeline, and use that entry\u2019s menu.")}
    `,send(r){let a=s().filter(c=>!i(c));return e.send({type:"edit_recap",session:t,version:r.version,title:r.changed("title"),foreword:r.changed("foreword"),attendance:r.isChanged("attendance")?[...r.all("attendance"),...a]:void 0})}})}function $r(e,t=`session ${e.view.sessions}`){let n=()=>({place:"story",show:"recap",of:t}),o=()=>"Recaps";if(!e.view.sessions)return ue(n(),{title:o,body:()=>w("There will be one as soon as a session has begun.")});let s=Rv(e.view);s.has(t)||(t=`session ${e.view.sessions}`);let i={edition:"table",length:"summary"},r=()=>t!=="previously";function a(){let{route:g,params:u}=s.get(t);return{route:g,params:{...u,...i,length:r()?i.length:void 0}}}let c=et(g=>{g.name==="scope"?t=g.value:i.edition=g.checked?"gm":"table",ue(n(),m,{replace:!0,keepFocus:!0})}),d=Pc(e,a,g=>{let u=e.role!=="spectator"&&t.startsWith("session")&&g.session;return[u?f("Wrap up",()=>e.views.wrapUp(e,u),"small"):"",u&&e.isGm?f("Edit",()=>Iv(e,u,g),"small"):"",f("The whole book",()=>hu(e,{...i}),"small quiet")]}),h=()=>[...s].map(([g,{label:u}])=>({value:g,label:u})),m={title:o,body:()=>l`
      <div class="recap-choices" @change=${c}>
        ${F("scope","Recap of",h(),t)} ${p(r(),()=>wr(i))}
        ${p(e.isGm,()=>J("edition","With the GM\u2019s secrets",{checked:i.edition==="gm"}))}
      </div>
      ${d()}
    `};return ue(n(),m)}var Pv=3,Nv=(e,{action:t,title:n,summary:o})=>l`
  <li>
    <h5 dir="auto">${n}</h5>
    ${o?q(o):w("Nobody has summed it up.")}
    <div class="buttons flush">
      ${f(["Read it as played",V(n)],()=>e.views.moment(e,t),"small quiet")}
      ${p(!e.perspective?.seat,()=>f(["See the table then",V(n)],()=>e.views.travel(e,t),"small quiet"))}
    </div>
  </li>
`;function Lv(e,{number:t,title:n,at:o,scenes:s},i){let r=e.writes&&s.some(({summary:c})=>!c),a=()=>T(f(["Recap",V(n)],()=>e.views.recaps(e,`session ${t}`),"small"),p(r,()=>f(["Wrap up",V(n)],()=>e.views.wrapUp(e,t),"small")));return l`
    <details class="session" ?open=${i}>
      <summary>
        <h4>${n}</h4>
        <small>${Vn(o)}</small>
      </summary>
      ${p(!e.perspective?.seat,a)}
      <ol>
        ${s.map(c=>Nv(e,c))}
      </ol>
    </details>
  `}var jv=e=>T(f("Recaps",()=>e.views.recaps(e),"small primary"),f("Open threads",()=>e.views.threads(e),"small"),f("Time travel",()=>e.views.travel(e),"small"),f("Audit",()=>e.views.audit(e),"small"));function yo(e){let t=Ne(async(s,i)=>s?.number===1?[]:(await e.api.json("GET ./contents",{at:e.viewpoint.at,before:s?.number,limit:i})).sessions,e,()=>e.viewpoint),n=s=>it(s,({number:i})=>i,(i,r)=>[p(i.story!==s[r-1]?.story,()=>l`<h3>${i.story}</h3>`),Lv(e,i,r<Pv)]);ue({place:"story"},{title:()=>"The story so far",body:()=>l`
    ${p(!e.perspective?.seat,()=>jv(e))}
    <div class="contents">${t(n,"Each session will be listed here, with its scenes.")}</div>
  `,isRoot:!0})}var fu=e=>JSON.stringify({mcpServers:{storyfold:{command:"storyfold",args:["mcp",e]}}},null,2);function gu(e){let t=!1,n=ae(()=>{t=!t}),o=()=>Ds(e,e.base);C("Connect an assistant",()=>l`
      <p>
        An assistant that uses the Model Context Protocol (MCP) can read the campaign and propose drafts, which appear
        here. It reads what the players may, and your transcripts.
      </p>
      <p>
        On the assistant’s computer, run <code>uv tool install "storyfold[mcp] @ SOURCE"</code>, with the folder, wheel
        or git+https:// URL that Storyfold came from. Put these lines in the assistant’s settings, then ask it to sum up
        the session.
      </p>
      <pre class="verbatim" tabindex="0" role="group" aria-label="The settings">
${fu(t?o():"YOUR LINK")}</pre>
      ${T(f("Copy with my link",()=>Pe(fu(o())),"primary"),f(t?"Hide my link":"Show my link",n,"quiet"))}
      ${P("Whoever has your link can act as you. Put it in the settings, and never in a chat.")}
      ${w(l`With <code>"--gm"</code> after the link, it reads your secrets too, and cannot propose drafts.`)}
    `)}function wu({table:e,chosen:t},n){let o=e.following(()=>0),s=H(e,"GET ./source/chat",{session:n},o),i=e.kept("copied",String(n)),r=()=>U(i,void 0),a=new Set;function c({parts:d,transcript:h,seq:m}){function g(u,$){let k=d[1]?`part ${$+1} of ${d.length}`:"the text";function b(){return D(i,$?Math.min(r()??m,m):m),a.add(u),Pe(u)}return N(Q(`Read ${k}`,l`<pre class="verbatim" tabindex="0" role="group" aria-label=${k}>${u}</pre>`),p(a.has(u),()=>"Copied"),f(`Copy ${k}`,b,"small"))}return l`
      <p>
        You are copying instructions for the model, and this session as the players may read it: no secrets, hidden
        pages or chat.
        ${h?l`<b>The transcript is in it:</b> all that was said aloud, table talk included.`:"No transcript is in it."}
        Whoever runs the chat can read what you paste there.
      </p>
      ${p(d[1],()=>w(`It takes ${d.length} messages. Send them in order, in one chat.`))}
      ${M(d.map(g),"to-copy")}
    `}y({title:"Draft in a chat window",verb:"Make drafts",draft:`chat's answer ${n}`,fields:()=>[s(c),B("text","The chat\u2019s answer",{hint:"Paste all of it. You will check each sentence next."})],async send(d){let{drafts:h}=await e.api.json("POST ./drafts",{session:n},{text:d.text("text"),seen:r()});for(let{scene:m,draft:g}of h)t.set(m,ot(m,g));oe(`${A(h.length,"draft")} to check.`)}})}function $u({table:e,fetched:t},n){let o=e.following(()=>[e.pageChanges,t.latest()?.transcript]),s=H(e,"GET ./names",{session:n},o);async function i(c,d){await oo(e,c,d),oe(`${L(d)} has a page, which is hidden until you show it.`)}let r=({name:c,text:d})=>N(l`<b><bdi>${c}</bdi></b>`,l`<bdi>${d}</bdi>`,f(["Make an NPC",V(c)],()=>i("npc",c),"small"),f(["Make a place",V(c)],()=>i("place",c),"small quiet")),a=({names:c})=>p(c.length,()=>l`
        <section class="tile new-names" aria-label="New names" tabindex="-1">
          <h3>New names</h3>
          ${w("Each can have a hidden page, which lists the scenes that name it.")}
          ${M(it(c,({name:d})=>d,r))}
        </section>
      `);return()=>s(a)}function Nc(e,t,n){let o=()=>n()?.rolls.find(s=>s.action===t);y({title:"Narrate the roll",verb:"Add to the recap",draft:`late narration ${t}`,original(){let s=o();return s&&{version:s.version,text:s.narration}},fields:()=>[p(o()?.text,q),B("text","How did it go?",{hint:"The recap tells it with the roll. No dice or rules are affected."})],send:s=>e.send({type:"add_narration",action:t,text:s.text("text"),version:s.version})})}function yu(e,t){let{action:n,kind:o,dice:s,subject:i}=t(),r=H(e,"GET ./wrap-up",{scene:n}),a=()=>r.latest()?.scenes[0];return()=>{if(e.role==="spectator"||t().undone)return[];let c=s&&!Object.values(e.view.waiting).some(d=>d.subject===i);return[(o==="frame_scene"||o==="end_scene")&&{label:"Say what happened",hint:"The scene\u2019s summary, for the recap.",run:()=>e.views.sceneSummary(e,n)},c&&a()?.rolls.some(d=>d.action===n)&&{label:"Narrate it for the recap",run:()=>Nc(e,n,a)}]}}var vu=[["weightiest","The weightiest lines"],["changes","Where the scene seems to change"],["ending","How it ended"]],Lc=({notes:e})=>vu.some(([t])=>e?.[t].length);function xu(e,t){let{notes:n}=t;if(!n||!Lc(t))return"";let o=({text:s})=>N(q(s),"",O("plus",`Add to the summary: ${s}`,()=>{e.append(t.scene,s,n.basis),Bt("Added.")}));return l`
    <div class="said">
      <p class="label">What was said</p>
      <div role="group" aria-label="What was said in ${t.title}" tabindex="0">
        ${vu.map(([s,i])=>p(n[s].length,()=>[l`<h4>${i}</h4>`,M(n[s].map(o))]))}
      </div>
    </div>
  `}var us=e=>ce(e.map(L)),fs=(e,t)=>t.filter(n=>e.toLowerCase().includes(n.toLowerCase())),ku=e=>`publish ${e}`,yr=e=>p(e.length,()=>J(ku(e),`Let the players read ${us(e)}`));function vr(e,t){let n=`This would tell the players ${us(t)}. Tick the box, or take that out.`;if(t.length&&!e.has(ku(t)))throw ee(n)}var Bv={assistant:"An assistant drafted this",paste:"This was pasted from a chat",writer:"The writer drafted this"},Gv=["Keep","Change","Drop"];function Dv(e,t,n){let o=e.optional(`choice ${n}`)??(t.secret.length?"Drop":"Keep"),s=t.text.trimEnd(),i=(o==="Change"?e.all(`sentence ${n}`)[0]?.trim():void 0)??s;return{number:n,choice:o,given:s,text:i,space:t.text.slice(s.length),cites:t.cites,secret:fs(i,t.secret),unsupported:fs(i,t.unsupported)}}function qv({cites:e,unsupported:t,secret:n}){let o=t.filter(i=>!n.includes(i)),s=[n.length&&`Known only from your secrets: ${us(n)}.`,e.length?o.length&&`Not in its lines, so perhaps made up: ${us(o)}.`:"It cites no line."].filter(Boolean);return p(s.length,()=>P(s.join(" ")))}function Fv({table:e,fetched:t},{line:n,text:o,action:s}){let i=t.latest()?.session??0,r=()=>e.views.transcript(e,i,n);return N(q(o),"",s?Ue(e,s):O("source","Show in the transcript",r))}function Uv(e,{source:t},n,o){let{number:s,choice:i,given:r,cites:a}=o,c=`sentence ${s}`,d=ae(m=>{n.set(`choice ${s}`,m),n.isUnsaved=!0;let g=`[data-draft="${CSS.escape(n.name)}"] [name="${c}"]`;we(()=>re([...document.querySelectorAll(g)].at(-1)))}),h=t.filter(({line:m})=>a.includes(m)).map(m=>Fv(e,m));return l`
    <li class=${i==="Drop"?"dropped":""}>
      <div class="claim">
        ${i==="Change"?B(c,`Sentence ${s}`,{value:r}):q(r)}
        ${qv(o)}
        ${p(h.length,()=>Q([A(h.length,"line"),V(`that sentence ${s} cites`)],M(h)))}
      </div>
      <div class="segments" role="group" aria-label="What to do with sentence ${s}">
        ${Gv.map(m=>at(m,m===i,()=>d(m)))}
      </div>
    </li>
  `}function bu(e,t,n,o){let{table:s}=e,i=n.sentences.map((g,u)=>Dv(o,g,u+1)),r=i.filter(({choice:g})=>g!=="Drop"),a=r.map(({text:g,space:u})=>g+u).join("").trim(),c=[...new Set(r.flatMap(({secret:g})=>g))];o.words.length&&Object.assign(o.values,{text:[a],secret:c,basis:[JSON.stringify(n.basis)]});function d(g){return vr(g,c),e.accept(t,a,n.basis,g.version)}async function h(){await s.send({type:"drop_draft",draft:n.draft}),o.discard()}let m=r.length<i.length?`Accept ${r.length} of ${i.length}`:"Accept all";return K({title:`What happened in ${L(t.title)}`,draft:o.name,isPartial:!0,original:()=>({version:t.version}),send:d},l`
      ${w(`${Bv[n.origin]}${t.summary?", to replace the summary":""}. Check who did what. The recap will say that a model drafted it.`)}
      <ol class="claims">
        ${i.map(g=>Uv(e,n,o,g))}
      </ol>
      ${gt(s,o)} ${yr(c)}
      <div class="buttons">
        ${p(r.length,()=>Y([m,V(t.title)],"small primary"))}
        ${f(["Drop the draft",V(t.title)],h,"small quiet")}
      </div>
    `)}var Ot=({summary:e})=>!!e&&!e.withheld,Su=({draft:e})=>e.isTouched||e.isBusy,En=class{chosen=new Map;#e=new Map;#o=new Map;constructor(t,n){this.table=t,this.fetched=H(t,"GET ./wrap-up",n)}view(t){return this.fetched(({scenes:n})=>t(n.map(o=>this.#n(o))))}find(t){return this.fetched.latest()?.scenes.find(({scene:n})=>n===t)}offers({scene:t,summary:n,drafts:o}){let s=r=>ge(ot(t,r)),i=o.map(r=>({origin:r.origin,draft:s(r.draft),proposed:r}));(n?.text||s("summary").isTouched)&&i.push({origin:"summary",draft:s("summary"),text:n?.text,basis:n?.basis}),i.push({origin:"own",draft:s("own")});for(let r of Cr(ot(t,"")))r.words.length&&!i.some(a=>a.draft===r)&&i.push({origin:"changed",draft:r});return i}current(t,n=this.offers(t)){let o=i=>n.find(({draft:r})=>r.name===i.get(t.scene)),s=o(this.chosen)??n.find(Su)??o(this.#e)??n.find(({proposed:i})=>i||!Ot(t));return s?.proposed&&this.#e.set(t.scene,s.draft.name),s}async accept(t,n,o,s){t.notes&&Wm(n,t.notes)&&(o=oc(o,t.notes.basis));let{action:i}=await this.table.send({type:"summarise_scene",scene:t.scene,text:n,basis:o,version:s}),r=this.table.name(this.table.seat),a={text:n,by:r,basis:{drew_on:[],seen:i,model:!1,...o}};this.#o.set(t.scene,{...t,version:i,summary:a,drafts:[],notes:void 0}),this.putAway(t)}putAway({scene:t}){for(let n of Cr(ot(t,"")))n.discard();this.chosen.delete(t),E()}append(t,n,o){let s=this.find(t);if(!s)return;let i=this.offers(s).filter(({proposed:d})=>!d),r=this.current(s,i)??i[0],{draft:a}=r;jc(r);let c=`${a.text("text")} ${n}`.trim();a.words=[{name:"text",value:c,label:"What happened?"}],a.set("text",c),a.set("basis",JSON.stringify(oc(An(a),o))),this.chosen.set(t,a.name),E()}#n(t){let n=this.#o.get(t.scene);return n&&n.version>t.version?n:t}};function jc(e){Su(e)||(e.draft.values={text:[e.text??""],basis:[JSON.stringify(e.basis??null)]})}var Wv={summary:"As it was",assistant:"By an assistant",paste:"From a chat",writer:"By the writer",changed:"As I changed it",own:"My own words"},Hv={retracted:"words that have since been retracted",struck:"play that has since been undone",left_out:"a moment that has since been left out of the recap",hidden:"a page that has since been hidden"},Tu=({scene:e})=>`scene-${e}`;function Vv(e,t,n){jc(n);let{origin:o,draft:s,text:i}=n,a=o==="summary"&&!Ot(t)?"Confirm":"Save",c=fs(s.text("text"),s.all("secret")),d=()=>e.putAway(t),h=()=>s.discard();return K({title:`What happened in ${L(t.title)}`,draft:s.name,look:Lc(t)?"beside":"",original:()=>({version:t.version,text:t.summary?.text}),send(m){return vr(m,c),e.accept(t,m.text("text"),An(s),m.version)}},l`
      <div class="writing">
        ${B("text","What happened?",{value:i,example:"Who did what, what it cost, and what is left open."})}
        ${gt(e.table,s)} ${yr(c)}
        ${p(An(s)?.model,()=>w("The recap will say that a model drafted this."))}
        <div class="buttons">
          ${Y([a,V(t.title)],"small primary")}
          ${Ot(t)?f("Cancel",d,"small quiet"):p((i||o==="changed")&&s.isTouched,()=>f("Discard my changes",h,"small quiet"))}
        </div>
      </div>
      ${xu(e,t)}
    `)}function Kv(e,t,{text:n,by:o,basis:s}){function i(){e.chosen.set(t.scene,ot(t.scene,"summary")),we(()=>re([...document.querySelectorAll(`#${Tu(t)} textarea`)].at(-1)))}return l`
    ${q(Fm(e.table,n??""),"standing")}
    <div class="buttons">
      <small class="spacer">By <bdi>${o}</bdi> ${p(s.model,()=>z("Drafted by a model"))}</small>
      ${f(["Improve",V(t.title)],i,"small quiet")}
    </div>
  `}var Yv=({withheld:e,by:t,text:n})=>p(e,o=>P(`${x(t)}\u2019s summary is withheld, because it drew on ${Hv[o]}. ${n?"Check that it is still true and fit to show.":"Its author or a GM can confirm it, or you can replace it."}`));function zv(e,{rolls:t},n){let o=({action:r,text:a,narration:c})=>N(a,p(c,()=>l`<bdi class="words">${c}</bdi>`),f([c?"Improve":"Narrate",V(a)],()=>Nc(e,r,n),"small quiet")),s=t.filter(({narration:r})=>!r).length,i=s?`${A(s,"roll")} with no narration`:`${A(t.length,"roll")} narrated later`;return p(t.length,()=>Q(i,M(t.map(o))))}function Bc(e,t,n){let o=t.offers(n),s=t.current(n,o);function i(a){let c=o.filter(({origin:h})=>h===a.origin).reverse(),d=`${Wv[a.origin]}${c[1]?` (${c.indexOf(a)+1})`:""}`;return at(d,a===s,()=>t.chosen.set(n.scene,a.draft.name))}let r=()=>l`<div class="segments" role="group" aria-label="Start from">${o.map(i)}</div>`;return l`
    <section id=${Tu(n)} class="tile scene-summary" aria-label=${n.title} tabindex="-1">
      <div class="scene-head">
        <h3 dir="auto">${n.title}</h3>
        ${p(s&&o.length>1,r)}
      </div>
      ${p(n.summary,Yv)}
      ${p(Ot(n)&&(!s||s.proposed)&&n.summary,a=>Kv(t,n,a))}
      ${p(s,a=>rt(a.draft.name,a.proposed?bu(t,n,a.proposed,a.draft):Vv(t,n,a)))}
      ${zv(e,n,()=>t.find(n.scene))}
    </section>
  `}var Jv=1;function Qv(e){let[t,n]=[Math.floor(e/60)%60,Math.floor(e)%60].map(o=>String(o).padStart(2,"0"));return`${Math.floor(e/3600)}:${t}:${n}`}function Gc(e,t,n,o=0){let s={q:"",scene:"",after:Math.max(0,o-Jv-1)};async function i(g,u){let $={session:n,q:s.q,scene:s.scene||void 0,after:g?.index??s.after,limit:u};return(await e.read("GET ./transcript",$)).lines}let r=Ne(i,e,()=>s),a=({seat:g,speaker:u})=>g&&e.live.seats[g]?.name||u;function c({action:g,scenes:u,guessed:$},k){let{index:b,text:R,seconds:S=0,scene:I}=k,G=a(k),ve=({scene:pe,title:Xe})=>({label:`Add to the summary of ${L(Xe)}`,run(){t.append(pe,G?`${G}: \u201C${R}\u201D`:R,{drew_on:[g],seen:e.seq}),oe("Added. It is not in the recap until you accept it.")}}),fe=({scene:pe,title:Xe,marked:So})=>({label:So===b?`Take away the mark of ${L(Xe)}`:`${L(Xe)} began here`,run:()=>e.send({type:"mark_scene_start",scene:pe,line:So===b?void 0:b})}),Me=pe=>({label:`${L(pe.title)} began here`,run:()=>e.send({type:"set_transcript_offset",session:n,offset:Math.ceil(pe.seconds-S)})}),se=!$&&{label:"Set the offset from this line",run:()=>X("Move every scene, so that\u2026",u.map(Me))},bo=u.filter(({scene:pe})=>pe===(I??u[0].scene));X("This line",bo.map(ve),u.map(fe),[se])}function d(g,u,$){let k=g.scenes.find(({scene:I})=>I===u.scene),b=g.guessed&&k&&!k.marked&&k!==g.scenes[0],R=k?.marked?" (marked)":b?" (a guess)":"",S=a(u);return l`
      <li aria-current=${u.index===o}>
        ${p(!$||$.scene!==u.scene,()=>l`<h3><bdi>${k?.title??"Before the first scene"}</bdi>${R}</h3>`)}
        <small>${u.seconds===void 0?"":Qv(u.seconds)}</small>
        <p>${p(S,()=>l`<b><bdi>${S}</bdi>:</b>`)} <bdi class="words">${u.text}</bdi></p>
        ${p(g.scenes.length,()=>O("more","Options for this line",()=>c(g,u)))}
      </li>
    `}let h=et(({name:g,value:u})=>Object.assign(s,{[g]:u,after:0}));function m(){let g=t.fetched.latest()?.transcript;if(!g)return t.fetched(()=>w("This session has no transcript now."));let u=g.scenes.map(({scene:$,title:k})=>({value:String($),label:k}));return l`
      <div class="recap-choices" @input=${h}>
        <label class="field"
          ><span class="name">Search what was said</span><input type="search" name="q" dir="auto"
        /></label>
        ${F("scene","In",[{value:"",label:"All scenes"},...u])}
      </div>
      ${p(s.after,()=>T(f("From the beginning",()=>s.after=0,"small quiet")))}
      ${r($=>l`<ul class="spoken">
            ${$.map((k,b)=>d(g,k,$[b-1]))}
          </ul>`,"No line matches.")}
    `}C(`Transcript of ${He(e.view,n).toLowerCase()}`,m,"wide")}var Au=(e,t,n)=>Gc(e,new En(e,{session:t}),t,n);var Dc="-",Ou=({seat:e})=>e===void 0;function _u(e,t){y({title:"Attach a transcript",verb:"Attach",draft:!1,fields:()=>[mt("file","The transcript",{hint:"WebVTT, SRT or plain text, as Zoom, Teams, Meet, Otter, YouTube, Craig and Whisper write them."}),w("Only GMs can read it. The players see just what you put into the recap.")],async send(n){let o=await e.api.json("POST ./transcript",{session:t},n.file("file"));o.speakers.some(Ou)&&setTimeout(()=>Eu(e,o))}})}function Eu(e,{speakers:t}){function n({speaker:o,lines:s,seat:i},r){let a=[...i===void 0?[{value:"",label:"Not matched"}]:[],...e.options(e.seats()),{value:Dc,label:"Not at the table: leave out of drafts"}],c=`${x(o)} (${A(s,"line")})`;return F(`speaker ${r}`,c,a,i===null?Dc:i)}y({title:"Who is speaking?",verb:"Save",draft:!1,fields:()=>[w("This holds for every session, so you need do it only once."),t.map(n)],send(o){let s=t.flatMap(({speaker:i},r)=>{let a=o.optional(`speaker ${r}`);return a?[{speaker:i,seat:a===Dc?void 0:a}]:[]});return s.length&&e.send({type:"match_speakers",speakers:s})}})}function Xv(e,t,{offset:n}){y({title:"Set the offset",verb:"Save",draft:!1,fields:()=>[me("offset","Seconds from the session\u2019s start to the recording\u2019s",{value:String(n),hint:"If the recording began ten minutes before the session, that is -600."}),w("Or find the line at which a scene began, and use its menu.")],send:o=>e.send({type:"set_transcript_offset",session:t,offset:o.number("offset")})})}var Zv=(e,{action:t})=>le("Remove the transcript?","It is retracted, with any that it replaced, so only a GM\u2019s full archive keeps them. Summaries that drew on them are withheld until they are confirmed.","Remove",()=>e.send({type:"retract",action:t}));function ex({timed:e,guessed:t,speakers:n,scenes:o}){let s=n.filter(Ou).length,i=o.filter(({lines:r})=>!r).length;return s?`${A(s,"speaker is","speakers are")} not matched to a seat.`:t&&o.slice(1).some(({marked:r})=>!r)?`${e?"The scenes were framed afterwards":"It has no times"}, so where each scene begins is a guess. Read it, and mark their first lines.`:i?`${A(i,"scene has","scenes have")} no lines. Read it, and say where they began.`:"Only GMs can read it."}function Mu(e,t,{session:n,transcript:o}){if(!o){let i=f("Attach a transcript",()=>_u(e,n),"small");return N("Did you play by voice?","Notes and drafts can be made from what was said.",i)}let s=()=>X("The transcript",[o.speakers.length>0&&{label:"Match speakers to seats",run:()=>Eu(e,o)},o.timed&&{label:"Set the offset",run:()=>Xv(e,n,o)},{label:"Attach another instead",run:()=>_u(e,n)},{label:"Remove it",danger:!0,run:()=>Zv(e,o)}]);return N(`A transcript of ${A(o.lines,"line")}`,ex(o),f("Read and search",()=>Gc(e,t,n),"small"),f("Adjust",s,"small quiet"))}var tx="The connection was lost before the writer had finished.",gs,xr="";async function nx({api:e},{session:t,scenes:n},o){gs=new AbortController;let{signal:s}=gs;function i({progress:r}){let a=n.find(({scene:c})=>c===r?.scene)?.title;return r&&{...r,doing:`The writer is reading ${L(a??"")}`}}try{let r=await e.lines("POST ./wrap-up/drafts",{session:t},o,s,i),a=o.scenes.length-r.filter(({draft:c})=>c).length;xr=r.at(-1)?.finished?a?`${A(a,"scene")} had nothing for the writer to read.`:"":tx}catch(r){xr=s.aborted?"":r.message}finally{gs=void 0,E()}}function ox(e,t,{origin:n,model:o},s){let i=s.map(({scene:r,title:a,drafts:c})=>({value:String(r),label:x(a),checked:!c.some(({origin:d})=>d==="writer")}));y({title:"Ask the writer",verb:"Send",draft:!1,fields:()=>l`
      <p>
        The words of these scenes will go to
        <b>${n}</b>${p(o,()=>l`, for the model ${L(o)}`)}. It gets only what the players may
        see in a recap: no secrets, hidden pages or chat.
      </p>
      ${ke("scenes","Scenes",i)}
      ${p(t.transcript,()=>J("transcript","Send the transcript too",{hint:"That is everything that was said, table talk included."}))}
      ${w("Nothing goes into the recap until you accept it.")}
    `,send(r){let a={scenes:r.all("scenes").map(Number),transcript:r.has("transcript")};if(!a.scenes.length)throw ee("Choose at least one scene.");nx(e,t,a)}})}function Cu(e,t,n){let{writer:o}=t;return gs?N("The writer is drafting\u2026","Each draft appears as it is made.",f("Cancel",()=>gs?.abort(),"small")):!o||!n.length?"":N("This server\u2019s writer can draft these",xr?l`<span class="problem" role="alert">${xr}</span>`:`The words would go to ${o.origin}.`,f("Ask the writer",()=>ox(e,t,o,n),"small"))}function sx(e,t){let n=t.filter(Ot).length,o=t.filter(s=>e.current(s)?.draft.isTouched).length;return t.length?o?`${n} of ${t.length} summed up, and ${o} not saved yet`:n<t.length?`${n} of ${t.length} summed up`:"All summed up":""}var Ru=e=>e.isGm&&!e.perspective,ix=(e,t)=>N("Your own assistant can draft these","You check each sentence against what was said.",f("Use a chat window",()=>wu(e,t),"small"),f("Connect an assistant",()=>gu(e.table),"small quiet"));function rx(e,t,n){let o=t.fetched.latest();if(!o||!Ru(e))return"";let s=n.filter(i=>!Ot(i));return[M([Mu(e,t,o),Cu(e,o,s),p(n.length,()=>ix(t,o.session))],"aids"),ax(e,o)]}function kr(e,t){let n=new En(e,{session:t}),o=$u(n,t),s=()=>e.views.recaps(e,`session ${t}`),i=a=>l`
    <p>
      A line or two for each scene is what an absent player will read first. Nothing here goes into the recap until it
      is accepted.
    </p>
    ${rx(e,n,a)} ${p(!a.length,()=>w("This session has no scenes to sum up."))}
    ${it(a,({scene:c})=>c,c=>Bc(e,n,c))}
    ${p(Ru(e),o)}
    <div class="wrap-up-foot">
      <p class="hint" role="status">${sx(n,a)}</p>
      ${f("Read the recap",s,a.every(Ot)?"primary":"")}
    </div>
  `;ue({place:"story",show:"wrap-up",session:t},{title:()=>`Wrap up ${He(e.view,t).toLowerCase()}`,body:()=>l`<div class="wrap-up">${n.view(i)}</div>`})}function Iu(e,t){let n=new En(e,{scene:t}),o=([s])=>s?Bc(e,n,s):w("That scene is no longer in the story.");C("What happened?",()=>n.view(o),"wide wrap-up")}function ax(e,{session:t,attendance:n}){if(!n||n.confirmed)return"";let o=Object.entries(e.live.seats).map(([i,{role:r}])=>({value:i,role:r,label:e.name(i),checked:n.seats.includes(i)})).filter(({role:i,checked:r})=>r||i!=="spectator"),s=n.seats.filter(i=>!(i in e.live.seats));return K({title:"Who was there?",draft:`attendance ${t}`,look:"tile attendance",send:i=>e.send({type:"edit_recap",session:t,attendance:[...i.all("seats"),...s]})},[ke("seats","Who was there?",o),T(Y("That is who was there","small"))])}function qc(e,t){let{place:n,show:o,page:s,q:i,of:r,session:a,title:c,kind:d,character:h,thread:m,folder:g,tag:u,section:$}=Object.fromEntries(t);return i?ur(e,i):n==="prep"?ms(e):n==="story"?e.perspective?.seat?yo(e):o==="recap"?$r(e,r):o==="wrap-up"?kr(e,Number(a)):o==="audit"?rr(e):yo(e):o==="new"?pr(e,{title:c,kind:d}):o==="threads"?er(e):m?tr(e,m):h?ps(e,h):g||u?hr(e,g?"folder":"tag",g||u):s?o==="edit"?dr(e,s):ps(e,s,$):$o()}function Pu(e){return he()==="table"?"":he()==="story"?ai("The story",()=>yo(e)):he()==="prep"?ai("Prep",()=>ms(e)):ai("The world",$o,[Yi(e),Jh(e)])}var Jc={};Mf(Jc,{addMention:()=>rh,archive:()=>Ku,audit:()=>rr,bringOn:()=>Ec,changePages:()=>xf,characterMenu:()=>Nu,clockLedger:()=>Dd,discord:()=>gf,document:()=>uu,editPage:()=>dr,entryMenu:()=>Qu,followTable:()=>wp,guide:()=>kf,importNotes:()=>Kc,invite:()=>ju,ledger:()=>Gd,lines:()=>Du,menu:()=>Sf,moment:()=>ts,movingIn:()=>qu,newPage:()=>pr,notifications:()=>$f,options:()=>Uu,ownLink:()=>gp,page:()=>ps,pages:()=>zh,passTurn:()=>Wu,portrait:()=>Bm,prep:()=>ms,recaps:()=>$r,revise:()=>zt,sceneSummary:()=>Iu,search:()=>ur,seat:()=>Bu,secretClock:()=>jh,sheetWords:()=>zu,shelf:()=>hr,startClock:()=>hh,story:()=>yo,thread:()=>tr,threads:()=>er,transcript:()=>Au,travel:()=>ef,tray:()=>Vu,words:()=>ws,world:()=>$o,wrapUp:()=>kr});function cx(e,t){y({title:`Rename ${e.name(t)}`,verb:"Rename",draft:`name ${t}`,fields:()=>v("name","New name",{hint:"Earlier scenes keep the old one."}),send:n=>e.send({type:"rename_character",character:t,name:n.text("name")})})}function lx(e,t){let n=e.options(Ho(e).filter(o=>o!==e.view.characters[t].seat));y({title:`Hand ${e.name(t)} over`,verb:"Hand over",draft:!1,fields:()=>F("seat","New player",n),send:o=>e.send({type:"hand_over_character",character:t,seat:o.text("seat")})})}function Nu(e,t){let{name:n,status:o}=e.view.characters[t],s=o==="active"||o==="aside",i=t in e.view.present,r=e.plays(t)&&o==="active"&&!!e.view.scene,a=g=>()=>e.send({type:g,character:t}),c=[...s?e.game.choices(e,t):[],r&&!i&&{label:"Enter the scene",run:()=>zs(e,t,n)},r&&i&&{label:"Leave the scene",run:a("leave_scene")}],d=[{label:"Arc",hint:"Changes of heart, and how the dice have run.",run:()=>e.views.document(e,"Arc","GET ./characters/{character}/arc",{character:t})},{label:"Ledger",hint:"Every change to the sheet, with its cause.",run:()=>e.views.ledger(e,t)},{label:"Printable sheet",run:()=>e.views.document(e,"Sheet","GET ./characters/{character}/sheet",{character:t})}],h=e.role!=="spectator"&&(e.isGm||e.owns(t)),m=[e.plays(t)&&s&&{label:"Rename",run:()=>cx(e,t)},h&&{label:"Describe",hint:"Pronouns, a description and a backstory.",run:()=>px(e,t)},h&&{label:"Portrait",run:()=>e.views.portrait(e,t)},e.isGm&&{label:"Correct the sheet\u2019s wording",run:()=>e.views.sheetWords(e,t)},e.isGm&&s&&{label:"Hand over to another seat",run:()=>lx(e,t)},e.isGm&&o==="active"&&Se(e,t,"set_aside",{label:"Set aside",hint:"While the player is away.",run:a("set_aside")}),e.isGm&&o==="aside"&&Se(e,t,"bring_back",{label:"Bring back",run:a("bring_back")},e.directs),s&&Se(e,t,"retire_character",{label:"Retire",danger:!0,run:()=>Js(e,t)})];X(n,Oa(c),d,[...Oa(m),hi(e,[...c,...m],t)])}function px(e,t){let n=H(e,"GET ./characters/{character}/profile",{character:t}),o=ls(e,"backstory","Backstory");y({title:`Describe ${e.name(t)}`,verb:"Save",look:"wide",draft:`profile ${t}`,original(){let s=n.latest();return s&&{version:s.version,pronouns:s.pronouns,description:s.description,backstory:s.backstory}},fields:s=>[v("pronouns","Pronouns",{optional:!0,example:"she/her, he/him, they/them\u2026"}),B("description","Description",{optional:!0,hint:"What people notice first. It shows on the sheet."}),o(s,"Everyone can read this. Keep a secret on a private page.",!0)],send(s){let[i,r,a]=["pronouns","description","backstory"].map(d=>s.changed(d));if((i??r??a)===void 0)return;let{version:c}=s;return e.send({type:"describe_character",character:t,version:c,pronouns:i,description:r,backstory:a})}})}var Lu=[{value:"player",label:"Player"},{value:"spectator",label:"Spectator, who only reads"},{value:"gm",label:"GM, who sees your secrets"}];function Fc(e,t,{result:n},o){if(typeof n.link=="string")return Yn(e.api,t,n.link,`${o} It is shown only now.`);C(t,()=>l`<p>The link was made, but the connection dropped before it arrived. Make a new one.</p>`)}function dx(e){async function t(){Fc(e,"A link for the whole group",await e.send({type:"open_invitation"}),"Paste it into your group\u2019s chat. Each visitor types a name and gets a player\u2019s seat.")}let n=f("Make a group link",t,"primary"),o=f("Stop the group link",()=>e.send({type:"close_invitation"}));return e.view.invitation_open?[w("A group link is open. A new one replaces it. Seats already taken stay."),T(n,o)]:[w("One link for everyone, which you can stop at any time."),T(n)]}function mx(e){async function t(n){let[o,s]=[n.text("name"),n.text("role")],i=await e.send({type:"invite",name:o,role:s});Fc(e,`A link for ${x(o)}, as a ${Ve[s]}`,i,`Send it to ${x(o)} alone.`)}return K({title:"Invite",send:t},[l`<div class="pair">${v("name","Name")} ${F("role","Role",Lu)}</div>`,T(Y("Make their link",""))])}function ju(e){C("Invite",()=>[_("The whole group",dx(e)),_("One person",mx(e))])}async function hx(e){let t=Ln();e.nextKey=t;for(let o of Ae(e.id))o.seat===e.seat&&Qt({...o,next:t});let n={type:"rekey_seat",seat:e.seat};await e.api.json("POST ./commands",{},{id:yt(),command:n,key:t}).catch(async o=>{if(!await new xe(t,e.id).works())throw o}),e.api.key!==t&&e.rekey(t),await e.views.ownLink(e)}function ux(e,t){let n=Lu.filter(({value:o})=>o!==e.view.seats[t].role);y({title:`Another role for ${e.name(t)}`,verb:"Change it",draft:!1,fields:()=>[Re("role","Role",n),w("Their link stays the same.")],send:o=>e.send({type:"change_role",seat:t,role:o.text("role")})})}function fx(e,t){let n={checked:!0,hint:"With it, they could take a new seat at once. You can make another."};y({title:`Remove ${e.name(t)}?`,verb:"Remove",draft:!1,fields:()=>l`
      <p>The link stops at once. The seat’s characters and history stay.</p>
      ${p(e.live.invitation_open,()=>J("stop","Stop the group link too",n))}
    `,send:o=>e.send({type:"revoke_seat",seat:t,close_invitation:o.has("stop")})})}function Bu(e,t){let[n,{role:o}]=[e.name(t),e.view.seats[t]];async function s(){if(t===e.seat)return hx(e);let i=await e.send({type:"rekey_seat",seat:t});Fc(e,`A new link for ${n}, as a ${Ve[o]}`,i,"It leads to the same seat.")}X(`${n}\u2019s seat`,[o!=="gm"&&{label:`See the table as ${n}`,hint:"With none of your secrets.",run:()=>Rm(e,t)},{label:"Make a new link",hint:"If the old one is lost, or in the wrong hands.",run:()=>le(`A new link for ${n}?`,"The old one stops at once, on every device.","Make a new link",s)},{label:"Change the role",run:()=>ux(e,t)},{label:"Remove from the table",danger:!0,run:()=>fx(e,t)}])}function Gu(e,t,n){let{lines:o}=e.live,s=Object.keys(o).filter(r=>o[r].kind===t);function i(r){let{text:a}=o[r],c=()=>le(`Remove this ${t}?`,`Someone here asked for it: ${x(a)}`,"Remove it",()=>e.send({type:"remove_line",line:r}));return N(a,"",e.isGm?O("close",`Remove ${a}`,c):"")}return _(n,s.length?M(ie(s,i)):w("None so far."))}function gx(e){return K({title:"A line or a veil",draft:!1,send:n=>e.send({type:"add_line",text:n.text("text"),kind:n.text("kind")==="veil"?"veil":"line"})},[v("text","Add to the list",{hint:"You need no reason. Nobody, not even the GM, is told who asked."}),Re("kind","It is",[{value:"line",label:"A line",hint:"It never happens in this story."},{value:"veil",label:"A veil",hint:"It may happen, but off screen."}]),Tt(Y("Add it"))])}function Du(e){C("Lines and veils",()=>[Gu(e,"line","Lines: kept out of the story"),Gu(e,"veil","Veils: kept off screen"),p(!e.perspective,()=>gx(e))])}function wx(e){y({title:"The story so far",verb:"Save",original:()=>({first_session:1,story_so_far:"",...e.view.beginning}),fields:()=>l`
      ${me("first_session","The first session here is number",{min:0,hint:"If you have played 13, put 14."})}
      ${B("story_so_far","What has happened",{optional:!0,hint:"Everyone can read it. It opens the book."})}
    `,send:t=>e.send({type:"set_beginning",first_session:t.isChanged("first_session")?t.number("first_session"):void 0,story_so_far:t.changed("story_so_far")})})}var qu=e=>X("Move a campaign in",[e.directs&&{label:"Enter a veteran",hint:"A character as they stand today.",run:()=>e.game.veteran(e)},{label:"The story so far",hint:"And the number that sessions start from.",run:()=>wx(e)},{label:"Import notes",hint:"A folder of Markdown.",run:()=>e.views.importNotes(e)}]);var Fu={play_by_post:"Sessions stay open for days, and the text box has room for long posts.",remind_after_hours:"Leave it empty for no reminder."};async function Uu(e){let{options:t}=await e.aboutGame(),n=()=>Object.fromEntries(t.map(({name:i,kind:r})=>[i,e.view.options[i]??(r==="switch"?!1:"")]));function o(i,{name:r,kind:a,label:c}){return r==="remind_after_hours"&&!s(i)?"":a==="switch"?J(r,c,{hint:Fu[r]}):me(r,c,{min:0,optional:!0,hint:Fu[r]??"Leave it empty for no limit."})}let s=i=>"play_by_post"in i.values?i.has("play_by_post"):n().play_by_post;y({title:"Options",verb:"Save",fields:i=>l`${t.map(r=>o(i,r))}
      ${w("A change affects only later play, and everyone sees it in the timeline.")}`,original:n,send:i=>Promise.all(t.filter(({name:r})=>i.isChanged(r)&&(r!=="remind_after_hours"||s(i))).map(({name:r,kind:a})=>{let c=a==="switch"?i.has(r):i.optionalNumber(r);return e.send({type:"set_option",option:r,value:c})}))})}function Wu(e){let t=()=>Ho(e).filter(o=>o!==e.me);function n(o){let{characters:s,turns:i}=e.view,a=[...Object.keys(s).filter(c=>s[c].seat===o&&s[c].status==="active").map(c=>e.name(c)),...o in i?["has a turn already"]:[]];return{value:o,label:e.name(o),hint:a.join(", ")}}y({title:"Pass the turn",verb:"Pass",fields:()=>[ke("seats","Whose turn is it now?",t().map(n)),p(e.isGm&&t().some(o=>o in e.view.turns),()=>J("instead","Stop waiting for anyone else")),w("It is their turn until they next act in the story, and anyone may still write meanwhile. Tick nobody to end only your own turn.")],send:o=>e.send({type:"pass_turn",seats:o.all("seats"),instead:o.has("instead")||void 0})})}var $x=["d4","d6","d8","d10","d12","d20","d%","dF"],br=/\s*([-+−])\s*(\d+)$/;function Hu(e,t){let[,n,o=0]=e.match(br)??[],s=(n==="+"?1:-1)*Number(o)+t;return e.replace(br,"")+(s?` ${s>0?"+":"\u2212"} ${Math.abs(s)}`:"")}function yx(e,t){let[n,o]=[e.replace(br,""),e.match(br)?.[0]??""],s=n.match(new RegExp(`(?<=^|\\+ ?)(\\d*)${t}$`,"i"));return s?`${n.slice(0,s.index)}${Number(s[1]||1)+1}${t}${o}`:`${n}${n&&" + "}1${t} ${o.trim()}`.trim()}function vx(e){let t=(n,o)=>f(n,()=>e.set("formula",o(e.text("formula"))),"repeats");return l`
    <div class="tray" role="group" aria-label="Add to the formula">
      ${$x.map(n=>t(n,o=>yx(o,n)))}
      ${t("\u22121",n=>Hu(n,-1))} ${t("+1",n=>Hu(n,1))}
      ${t("Clear",()=>"")}
    </div>
  `}function xx(e){let{characters:t,present:n}=e.view,s=[...new Set([...Object.keys(t),...Object.keys(n)])].filter(a=>(t[a]?.status??"active")==="active"&&e.plays(a)),i=e.options(s),r={value:"",label:"Myself"};return p(s.length,()=>F("character","For",e.isGm?[r,...i]:[...i,r]))}function Vu(e){y({title:"Throw dice",verb:"Throw",fields:t=>[vx(t),v("formula","Formula",{example:"2d6 + 1",hint:"Also 2d6+1 vs 7, 4d6kh3, 3d6!, 5d10>=8 or d66."}),v("reason","What for",{optional:!0,example:"to climb the wall"}),xx(e),Qn(e),p(e.isGm,()=>J("secret","In secret",{hint:"Only GMs see it, and it is outside the story."}))],async send(t){await e.send({type:"throw_dice",formula:t.text("formula"),reason:t.optional("reason"),character:t.optional("character"),secret:t.has("secret")||void 0,faces:Xn(t)}),be("story"),so(e)}})}function kx({events:e,withheld:t,hash:n,continues_from:o}){C("The archive is whole",()=>l`
      <p>
        Its chain of ${A(e,"event")} is unbroken.
        ${p(t,()=>`${A(t,"event")} in it cannot be read from this seat.`)}
        ${p(o,()=>"It continues from the hash that you noted.")}
      </p>
      <p>Note its last hash. A later archive that continues from it has the same past.</p>
      <code>${n}</code>
    `)}function Ku(e){let t=async s=>kx(await e.api.json("POST ./verify",{continues_from:s.optional("hash")},s.file("archive"))),n=[w(`The history in one file, ${e.isGm?"with your secrets":"as far as your seat may see it"}.`),T(f("Download the archive",()=>e.api.download("GET ./archive"),"primary"))],o=K({title:"Check a copy",draft:!1,send:t},[mt("archive","Archive"),v("hash","A hash that you noted earlier",{optional:!0}),T(Y("Check it",""))]);C("Archive",()=>[_("Keep a copy",n),_("Check a copy",o)])}function Uc(e,t,n,o){let s=t.actions.filter(a=>a.fate===n),i=s.map(a=>N(Te(a),a.why)),r=p(o.length>s.length,()=>w(`And ${A(o.length-s.length,"more action")}.`));return p(o.length,()=>_(e,[M(i,`fate ${n}`),r]))}var bx=e=>N(l`<b dir="auto">${e.name}</b> · ${ja(e)}`,""),Sx=e=>l`
  ${Uc("Would be undone",e,"struck",e.struck)}
  ${Uc("Would come back",e,"restored",e.restored)}
  ${Uc("Depends on it, and would be undone too",e,"dependent",e.dependents)}
  ${_("The sheets",e.changes.length?M(e.changes.map(bx),"changes"):w("No sheet would change."))}
`;function zt(e,t,n=ne(t.type)){let o=e.following(()=>0),s=W(()=>e.preview(t),o);function i(r,a){let{seq:c,dependents:d,struck:h,restored:m}=r,g=A(h.length+m.length+d.length,"action"),u=`${t.type==="redo"&&!m.length?"Undo":ne(t.type)} ${g}`,$=d.length>0&&!e.isGm;async function k(S){let I=t.type==="redo"?{}:{reason:S.optional("reason")},G=t.type==="rewind"?{}:{dependents:d};await e.send({...t,...I,...G,seen:c}).catch(ve=>{throw ve.code==="stale"&&s.refresh(),ve}),a(),gn()!=="story"&&oe("Done. The timeline shows it.")}let b=S=>l`
      ${p(t.type!=="redo",()=>v("reason","Reason",{optional:!0}))}
      ${w("Everything else stands. The audit keeps what is undone, and a redo can bring it back.")}
      ${Tt(Gt(S,a),Y(u))}
    `,R=P("Other play depends on this, so only a GM can undo it. Ask them.");return K({title:n,draft:JSON.stringify(t),send:k},S=>[Sx(r),$?R:b(S)])}C(n,r=>s(a=>i(a,r)))}var Yu=e=>ne(e.replace(/s?\.(\d+)/g,(t,n)=>` ${Number(n)+1}`).replaceAll(".",", "));function Tx(e,{action:t,field:n,retracted:o},s){y({title:o?"Write it anew":"Correct the wording",verb:o?"Write it":"Correct it",draft:`correction ${t} ${n}`,original(){let i=s().find(r=>r.action===t&&r.field===n);return i&&{text:i.retracted?"":i.text}},fields:()=>B("text",Yu(n),{hint:"It will show as edited. No dice or rules are affected."}),send:i=>e.send({type:"correct_wording",action:t,field:n,text:i.text("text")}).then(Le)})}function Ax({action:e,at:t,kind:n,version:o,repeats:s}){let i={version:o?`Version ${o}`:"A version",import:"An unfinished import",result:"A result rolled on it",clue:"A clue told from it"}[n];return{value:String(e),label:i,hint:`${Oe(t)}${s?" \xB7 It repeats these words.":""}`,checked:s}}function _x(e,{action:t,field:n,text:o}){let s=W(()=>e.api.json("GET ./actions/{action}/copies",{action:t,field:n}));y({title:"Retract these words?",verb:"Retract for good",draft:!1,fields:()=>l`
      <blockquote class="words" dir="auto">${o}</blockquote>
      <p>
        They vanish from every view, past and present, and a marker stays. No undo brings them back. Only the GM’s full
        archive keeps them.
      </p>
      ${s(({copies:i})=>p(i.length,()=>ke("also","Retract them from these too",i.map(Ax))))}
    `,send(i){let r=i.all("also").map(Number),a=(s.latest()?.copies??[]).every(c=>c.repeats===r.includes(c.action));return e.send({type:"retract",action:t,field:n,also:a?void 0:r}).then(Le)}})}function ws(e,t,n){let o=W(()=>e.api.json("GET ./actions/{action}/words",{action:t}),e),s=()=>[...o.latest()?.words??[],...o.latest()?.quoted??[]],i=r=>l`
    <li class="tile">
      <p class="label">${Yu(r.field)}${p(r.action!==t,()=>", from an earlier entry")}</p>
      ${q(r.text)} ${p(r.reason,w)}
      <div class="buttons end">
        ${p(r.may_retract,()=>f("Retract",()=>_x(e,r),"small quiet"))}
        ${p(r.may_correct,()=>f(r.retracted?"Write anew":"Correct",()=>Tx(e,r,s),"small"))}
      </div>
    </li>
  `;C("Correct or retract",()=>o(({words:r})=>{let a=n?r.filter(({field:c})=>c===n):s();return a.length?jt(a.map(i)):w("There are no typed words here to change.")}))}function zu(e,t){let n=H(e,"GET ./characters/{character}",{character:t}),o=({label:s,value:i,source:r})=>r&&{label:String(i),hint:s,run:()=>ws(e,r.action,r.field)};C(`Which of ${e.name(t)}\u2019s words?`,()=>n(({lines:s})=>ye(s.map(o))),"menu")}var Wc=80;function Ox({text:e,parts:t=[]}){let n=Array.from(e).slice(0,Wc+1);n.length>Wc&&(n[Wc]="\u2026");for(let{start:o,end:s}of t.filter(({start:i})=>i<n.length).toReversed())n.splice(o,s-o,x(n.slice(o,s).join("")));return n.join("")}var Ju=(e,t,n)=>n?.allowed?e:{...e,barred:t,hint:n?.reason??"\u2026"};function Ex(e,t,n){let{struck:o,restored:s}=n,i=[s&&`bring back ${A(s,"action")}`,o&&`undo ${A(o,"action")}`],r=s?"Redo":"Undo again",a=`This will ${i.filter(Boolean).join(", and ")}.`;return Ju({label:r,hint:a,run:()=>zt(e,{type:"redo",action:t},r)},"redo",n)}function Qu(e,t){let{action:n}=t,o=()=>e.shown.entries.find(c=>c.action===n)??t,s=W(()=>e.api.json("GET ./actions/{action}/words",{action:n}),e),i=c=>()=>e.send({type:"mark_moment",action:n,mark:c});function r(){if(e.role==="spectator")return[];let{story:c,undone:d,mark:h,seat:m}=o(),{undo:g,redo:u,quoted:$=[]}=s.latest()??{},k=e.isGm||m===e.me,b=c&&!d;return[k&&b&&Ju({label:"Undo this",hint:"You will see what depends on it first.",run:()=>zt(e,{type:"undo",action:n})},"undo",g),k&&u&&Ex(e,n,u),e.isGm&&n<e.timeline.latest&&{label:"Rewind to here",hint:"Undo all the play after this.",run:()=>zt(e,{type:"rewind",to:n})},(k||$.length>0)&&{label:"Correct or retract words",run:()=>ws(e,n)},b&&{label:"Add to a page\u2019s mentions",run:()=>e.views.addMention(e,n)},e.isGm&&b&&h!=="pinned"&&{label:"Pin to the recap",run:i("pinned")},e.isGm&&b&&h!=="left_out"&&{label:"Leave out of the recap",run:i("left_out")},e.isGm&&!!h&&{label:"Treat as ordinary in the recap",run:i(void 0)}]}let a=l`${Oe(t.at)}${t.by&&`, by ${x(t.by)}`}`;X(()=>Ox(o()),r,yu(e,o),[{label:"See the table as it was then",hint:a,run:()=>e.views.travel(e,n)}])}var Xu=30,Zu=2,Mx=(e,t)=>[e.session&&He(e,e.session.number),e.scene&&x(e.scene.title),t&&Oe(t.at)].filter(Boolean).join(" \xB7 ");async function ef(e,t=e.perspective?.at??e.seq){let n=e.newTimeline(),o=t,s=!1;async function i(b){let{events:R}=await e.api.json("GET ./log",{after:b-1,limit:Xu}),S=Math.max(b,...R.filter(({action:ve})=>ve<=b).map(ve=>ve.seq)),[{view:I},{entries:G}]=await Promise.all([e.api.json("GET ./view",{at:S}),e.api.json("GET ./timeline",{at:S,limit:Xu})]);return n.reset(G),{at:S,view:I}}async function r(b){if(o=Math.max(Zu,Math.min(b,e.seq)),!s){s=!0;try{for(let R=0;R!==o;E())R=o,Object.assign(k,await i(R)),e.perspective===k&&(e.excerpt=void 0)}finally{s=!1}}}async function a(){let{entries:b}=await e.api.json("GET ./timeline",{after:n.latest,limit:1});await r(b[0]?.action??e.seq)}let c=()=>r(n.entries.at(-2)?.action??n.latest-1),d=Promise.resolve(),h=b=>()=>d=d.then(b,b);function m(){lo(e),zt(e,{type:"rewind",to:n.latest})}function g(){let b=U("host",""),R=()=>sa(new xe(b,e.id),e.live.campaign.name,E,n.latest),S=n.entries.at(-1);return l`
      <div class="travel">
        ${w(Mx(k.view,S))}
        <input
          type="range"
          aria-label="Moment in the campaign"
          min=${Zu}
          max=${e.seq}
          .value=${String(o)}
          aria-valuetext=${S?.text??""}
          @input=${I=>r(I.target.valueAsNumber)}
        />
        <div class="buttons">
          ${f("Step back",h(c),"small repeats")}
          ${f("Step on",h(a),"small repeats")}
          <span class="spacer"></span>
          ${p(b,()=>f("Fork from here",R,"small quiet"))}
          ${p(e.live.seats[e.seat].role==="gm",()=>f("Rewind to here",m,"small quiet"))}
        </div>
      </div>
    `}let{erasures:u}=e;async function $(){u!==e.erasures&&(u=e.erasures,await r(o))}let k={timeline:n,controls:g,refresh:$,...await i(t)};za(e,k)}var Hc=500,Cx={clashed:"clashed",merged:"merged with changes made here",updated:"updated",added:"added"},tf=(e,t,n=!1)=>p(t.length,()=>Q(`${t.length.toLocaleString("en")} ${e}`,[M(t.slice(0,Hc).map(o=>l`<li>${o}</li>`)),p(t.length>Hc,()=>w(`And ${A(t.length-Hc,"other")}.`))],n));function nf(e,{vault:t,added:n,updated:o,unchanged:s,images:i,pages:r,skipped:a},c){let d=$=>r.filter(({fate:k})=>k===$),h=Object.entries(Cx).map(([$,k])=>{let b=d($).map(({page:R,path:S})=>Be(e,R,l`<bdi>${S}</bdi>`));return tf(k,b,$==="clashed")}),m=[...new Set(a.map(({why:$})=>$))].map($=>{let k=a.filter(b=>b.why===$).map(({path:b})=>l`<bdi>${b}</bdi>`);return tf(`skipped: ${$}`,k)});function g(){_n(d("added").map(({page:$})=>$)),e.views.pages(e)}let u=t.name?`, ${L(t.name)}`:"";C("Notes imported",$=>l`
      <p>
        Added ${A(n,"hidden page")} and updated ${o.toLocaleString("en")}, with
        ${A(i,"picture")}. ${p(s,()=>`${A(s,"page")} had not changed.`)}
      </p>
      <p>These notes were taken for ${t.new?"a new vault":"a vault that you imported before"}${u}.</p>
      ${p(d("clashed").length,()=>P("Some lines were changed both here and in their notes. A page that clashed has both versions: edit it to choose."))}
      ${h} ${m}
      ${T(f("Done",$,"primary"),p(n,()=>f("Select the new pages",g)),f("Import as another vault",()=>[$(),c()],"quiet"))}
    `)}"stream"in Blob.prototype||Object.defineProperty(Blob.prototype,"stream",{value(){return new Response(this).body}}),"setBigUint64"in DataView.prototype||Object.defineProperty(DataView.prototype,"setBigUint64",{value(e,t,n){let o=Number(0xffffffffn&t),s=Number(t>>32n);this.setUint32(e+(n?0:4),o,n),this.setUint32(e+(n?4:0),s,n)}});var xo=e=>new DataView(new ArrayBuffer(e)),Et=e=>new Uint8Array(e.buffer||e),vo=e=>new TextEncoder().encode(String(e)),Mn=e=>Math.min(4294967295,Number(e)),of=e=>Math.min(65535,Number(e));function Rx(e,t,n){t===void 0||t instanceof Date||(t=new Date(t));let o=e!==void 0;if(n||(n=o?436:509),e instanceof File)return{isFile:o,t:t||new Date(e.lastModified),bytes:e.stream(),mode:n};if(e instanceof Response)return{isFile:o,t:t||new Date(e.headers.get("Last-Modified")||Date.now()),bytes:e.body,mode:n};if(t===void 0)t=new Date;else if(isNaN(t))throw new Error("Invalid modification date.");if(!o)return{isFile:o,t,mode:n};if(typeof e=="string")return{isFile:o,t,bytes:vo(e),mode:n};if(e instanceof Blob)return{isFile:o,t,bytes:e.stream(),mode:n};if(e instanceof Uint8Array||e instanceof ReadableStream)return{isFile:o,t,bytes:e,mode:n};if(e instanceof ArrayBuffer||ArrayBuffer.isView(e))return{isFile:o,t,bytes:Et(e),mode:n};if(Symbol.asyncIterator in e)return{isFile:o,t,bytes:rf(e[Symbol.asyncIterator]()),mode:n};throw new TypeError("Unsupported input format.")}function rf(e,t=e){return new ReadableStream({async pull(n){let o=0;for(;n.desiredSize>o;){let s=await e.next();if(!s.value){n.close();break}{let i=Ix(s.value);n.enqueue(i),o+=i.byteLength}}},async cancel(n){await t.throw?.(n)}})}function Ix(e){return typeof e=="string"?vo(e):e instanceof Uint8Array?e:Et(e)}function af(e,t,n){let[o,s]=(function(i){return i?i instanceof Uint8Array?[i,1]:ArrayBuffer.isView(i)||i instanceof ArrayBuffer?[Et(i),1]:[vo(i),0]:[void 0,0]})(t);if(e instanceof File)return{i:Vc(o||vo(e.name)),o:BigInt(e.size),u:s};if(e instanceof Response){let i=e.headers.get("content-disposition"),r=i&&i.match(/;\s*filename\*?\s*=\s*(?:UTF-\d+''|)["']?([^;"'\r\n]*)["']?(?:;|$)/i),a=r&&r[1]||e.url&&new URL(e.url).pathname.split("/").findLast(Boolean),c=a&&decodeURIComponent(a),d=n||+e.headers.get("content-length");return{i:Vc(o||vo(c)),o:BigInt(d),u:s}}return o=Vc(o,e!==void 0||n!==void 0),typeof e=="string"?{i:o,o:BigInt(vo(e).length),u:s}:e instanceof Blob?{i:o,o:BigInt(e.size),u:s}:e instanceof ArrayBuffer||ArrayBuffer.isView(e)?{i:o,o:BigInt(e.byteLength),u:s}:{i:o,o:Px(e,n),u:s}}function Px(e,t){return t>-1?BigInt(t):e?void 0:0n}function Vc(e,t=1){if(!e||e.every((n=>n===47)))throw new Error("The file must have a name.");if(t)for(;e[e.length-1]===47;)e=e.subarray(0,-1);else e[e.length-1]!==47&&(e=new Uint8Array([...e,47]));return e}var cf=new Uint32Array(256);for(let e=0;e<256;++e){let t=e;for(let n=0;n<8;++n)t=t>>>1^(1&t&&3988292384);cf[e]=t}function sf(e,t=0){t=~t;for(var n=0,o=e.length;n<o;n++)t=t>>>8^cf[255&t^e[n]];return~t>>>0}function lf(e,t,n=0){let o=e.getSeconds()>>1|e.getMinutes()<<5|e.getHours()<<11,s=e.getDate()|e.getMonth()+1<<5|e.getFullYear()-1980<<9;t.setUint16(n,o,1),t.setUint16(n+2,s,1)}function Nx({i:e,u:t},n){return 8*(!t||(n??(function(o){try{Lx.decode(o)}catch{return 0}return 1})(e)))}var Lx=new TextDecoder("utf8",{fatal:1});function jx(e,t=0){let n=xo(30);return n.setUint32(0,1347093252),n.setUint32(4,754976768|t),lf(e.t,n,10),n.setUint16(26,e.i.length,1),Et(n)}async function*Bx(e){let{bytes:t}=e;if("then"in t&&(t=await t),t instanceof Uint8Array)yield t,e.l=sf(t,0),e.o=BigInt(t.length);else{e.o=0n;let n=t.getReader();for(;;){let{value:o,done:s}=await n.read();if(s)break;e.l=sf(o,e.l),e.o+=BigInt(o.length),yield o}}}function Gx(e,t){let n=xo(16+(t?8:0));return n.setUint32(0,1347094280),n.setUint32(4,e.isFile?e.l:0,1),t?(n.setBigUint64(8,e.o,1),n.setBigUint64(16,e.o,1)):(n.setUint32(8,Mn(e.o),1),n.setUint32(12,Mn(e.o),1)),Et(n)}function Dx(e,t,n=0,o=0){let s=xo(46);return s.setUint32(0,1347092738),s.setUint32(4,755182848),s.setUint16(8,2048|n),lf(e.t,s,12),s.setUint32(16,e.isFile?e.l:0,1),s.setUint32(20,Mn(e.o),1),s.setUint32(24,Mn(e.o),1),s.setUint16(28,e.i.length,1),s.setUint16(30,o,1),s.setUint16(40,e.mode|(e.isFile?32768:16384),1),s.setUint32(42,Mn(t),1),Et(s)}function qx(e,t,n){let o=xo(n);return o.setUint16(0,1,1),o.setUint16(2,n-4,1),16&n&&(o.setBigUint64(4,e.o,1),o.setBigUint64(12,e.o,1)),o.setBigUint64(n-8,t,1),Et(o)}function pf(e){return e instanceof File||e instanceof Response?[[e],[e]]:[[e.input,e.name,e.size],[e.input,e.lastModified,e.mode]]}var Fx=e=>(function(t){let n=BigInt(22),o=0n,s=0;for(let i of t){if(!i.i)throw new Error("Every file must have a non-empty name.");if(i.o===void 0)throw new Error(`Missing size for file "${new TextDecoder().decode(i.i)}".`);let r=i.o>=0xffffffffn,a=o>=0xffffffffn;o+=BigInt(46+i.i.length+(r&&8))+i.o,n+=BigInt(i.i.length+46+(12*a|28*r)),s||(s=r)}return(s||o>=0xffffffffn)&&(n+=BigInt(76)),n+o})((function*(t){for(let n of t)yield af(...pf(n)[0])})(e));function df(e,t={}){let n={"Content-Type":"application/zip","Content-Disposition":"attachment"};return(typeof t.length=="bigint"||Number.isInteger(t.length))&&t.length>0&&(n["Content-Length"]=String(t.length)),t.metadata&&(n["Content-Length"]=String(Fx(t.metadata))),new Response(Ux(e,t),{headers:n})}function Ux(e,t={}){let n=(function(o){let s=o[Symbol.iterator in o?Symbol.iterator:Symbol.asyncIterator]();return{async next(){let i=await s.next();if(i.done)return i;let[r,a]=pf(i.value);return{done:0,value:Object.assign(Rx(...a),af(...r))}},throw:s.throw?.bind(s),[Symbol.asyncIterator](){return this}}})(e);return rf((async function*(o,s){let i=[],r=0n,a=0n,c=0;for await(let m of o){let g=Nx(m,s.buffersAreUTF8);yield jx(m,g),yield new Uint8Array(m.i),m.isFile&&(yield*Bx(m));let u=m.o>=0xffffffffn,$=12*(r>=0xffffffffn)|28*u;yield Gx(m,u),i.push(Dx(m,r,g,$)),i.push(m.i),$&&i.push(qx(m,r,$)),u&&(r+=8n),a++,r+=BigInt(46+m.i.length)+m.o,c||(c=u)}let d=0n;for(let m of i)yield m,d+=BigInt(m.length);if(c||r>=0xffffffffn){let m=xo(76);m.setUint32(0,1347094022),m.setBigUint64(4,BigInt(44),1),m.setUint32(12,755182848),m.setBigUint64(24,a,1),m.setBigUint64(32,a,1),m.setBigUint64(40,d,1),m.setBigUint64(48,r,1),m.setUint32(56,1347094023),m.setBigUint64(64,r+d,1),m.setUint32(72,1,1),yield Et(m)}let h=xo(22);h.setUint32(0,1347093766),h.setUint16(8,of(a),1),h.setUint16(10,of(a),1),h.setUint32(12,Mn(d),1),h.setUint32(16,Mn(r),1),yield Et(h)})(n,t),n)}var Wx={images:"Bringing in pictures",notes:"Bringing in notes"},Hx="The connection was lost. Import the same notes again: no page will be doubled.",Vx="Those files have changed or cannot be read. Choose them again.";function Kx(e,t){let n=new Map(e.map(s=>{let i=s.webkitRelativePath.replace(/^\.+/,""),r=/^.*?\/\.[^/]*/.exec(i)?.[0];return[r??i,r||/^(audio|video)\/|\/pdf$/.test(s.type)?new Blob:s]}));function*o(){for(let[s,[i,r]]of[...n].entries())t({doing:"Reading the folder",done:s,total:n.size}),yield{name:i,input:r}}return df(o()).blob().catch(()=>Promise.reject(ee(Vx)))}async function mf({api:e},t,n,o){let s=t[0].webkitRelativePath?await Jt(r=>Kx(t,r)):t[0];return(await e.lines("POST ./vault",{vault:n||void 0},s,o,({progress:r})=>r&&{...r,doing:Wx[r.stage]}).catch(r=>r.message===Zt.message?[]:Promise.reject(r))).at(-1)?.report??Promise.reject(ee(Hx))}var ko={};async function hf(e,t,n,o){let s=new AbortController;ko={stop:()=>s.abort()},E();try{let i=await mf(e,t,n,s.signal),r=()=>nf(e,i,()=>Kc(e,t));ko={showLast:r},o(),r()}catch(i){if(ko={},s.signal.aborted)return;if(i instanceof te&&(ko.problem=i.message),!(ko.problem&&document.querySelector(".importing")))throw i}finally{E()}}function Kc(e,t){let n=t?"new":"";function o(){let i=Sc(e).vaults.map(({id:c,name:d},h)=>({value:c,label:`${h+1}. ${d??"A vault with no name"}`})),r=qt({"":"Tell by the notes\u2019 paths",new:"A new vault"}),a=F("vault","Which vault is this?",[...r,...i],n);return p(t||i.length,()=>l`<div @input=${et(({value:c})=>n=c)}>${a}</div>`)}function s(i){let{stop:r,problem:a,showLast:c}=ko;if(r)return l`
        <p class="importing">Importing…</p>
        ${w("The pages appear together, at the end. You can close this and play on, but keep the tab open.")}
        ${T(f("Stop",r,"quiet"))}
      `;let d=m=>()=>{let g=Object.assign(document.createElement("input"),{type:"file"},m);g.onchange=()=>g.files?.length&&hf(e,[...g.files],n,i),g.click()},h=p(a,()=>l`<div role="alert">${P(a)}</div>`);return t?l`
        <p>The same notes are imported again. What the last import added or changed stays as it is.</p>
        ${o()} ${h}
        ${T(f("Import again",()=>{hf(e,t,n,i)},"primary"))}
      `:l`
      <p>
        Bring in an Obsidian vault, Notion’s Markdown export, or any folder of Markdown, with its links and pictures.
      </p>
      ${w("Every page arrives hidden, and %%comments%% become its secret part. Importing again updates the same pages, and merges in what you have changed here.")}
      ${o()} ${h}
      ${T(f("Choose a folder",d({webkitdirectory:!0}),"primary"),f("Choose a zip",d({accept:".zip"})),p(c,m=>f("See the last report",()=>[i(),m()],"quiet")))}
    `}C("Import notes",s)}var Yx=1500,uf="Narration, scenes and rolls, under each speaker\u2019s name. Never chat, whispers or secrets.",Cn=(e,t,n)=>e.api.json(t,{},n).then(Kt(e).refresh);function ff(e){y({title:"Connect to Discord",verb:"Connect",draft:!1,fields:()=>l`
      ${v("url","Webhook URL",{hint:"In Discord: the channel\u2019s settings, Integrations, Webhooks, New Webhook, Copy Webhook URL."})}
      ${J("mirror","Post the story as it happens",{hint:uf,checked:Kt(e).latest()?.mirror})}
      ${w("The channel gets a test message now, and then a ping when play waits on someone. Nothing older is sent.")}
    `,send:t=>Cn(e,"POST ./discord",{url:t.text("url"),mirror:t.has("mirror")})})}function zx(e){le("Disconnect from Discord?","What was posted stays in Discord, where Storyfold can no longer correct or remove it.","Disconnect",()=>Cn(e,"DELETE ./discord"))}function Jx(e){let t=Hn(e.live),n=t[0].value,o=H(e,"GET ./recap",()=>({session:n,length:"brief",format:"discord"})),s=i=>i.parts.map(r=>q(r,"tile"));y({title:"Post a recap to Discord",verb:"Post",draft:!1,fields(i){return n=i.text("session")||n,[F("session","Recap of",t),o(s)]},send:()=>Cn(e,"POST ./discord/recap",{session:Number(n)}).then(()=>oe("The recap is on its way."))})}function Qx({connected:e,delivery:{waiting:t,problem:n,since:o}={waiting:0}}){let s=t?`Waiting to be sent: ${A(t,"message")}.`:"Nothing is waiting to be sent.",i=o&&new Date(o).toLocaleString([],{dateStyle:"medium",timeStyle:"short"});return l`
    <div role="status">
      ${p(n,()=>P(`${n} This began on ${i}.`))}
      ${p(e,()=>l`<p><strong>Connected.</strong> ${s}</p>`)}
      ${p(n&&t,()=>w("Storyfold keeps trying, in order, at least every five minutes."))}
    </div>
  `}var Xx={post:"Not posted",edit:"Still has its old wording",removal:"Still shows what was taken back"};function Zx(e,{connected:t,failures:n=[]}){function o({id:s,what:i,about:r,action:a,problem:c,retrying:d}){let h=(m,g)=>f([m,V(r)],g,"small");return Wn([l`<p><strong>${Xx[i]}:</strong> ${r}.</p>`,w(d?"Trying again\u2026":c)],p(a,m=>h("Show",()=>e.views.moment(e,m))),p(t&&!d,()=>h("Try again",()=>Cn(e,"POST ./discord/retries",{ids:[s]}))),h("Dismiss",()=>Cn(e,"POST ./discord/dismissals",{ids:[s]})))}return p(n.length,()=>jt(n.map(o)))}var ek=(e,{mirror:t})=>ye([{label:t?"Stop posting the story":"Post the story as it happens",hint:t?"The channel still gets pings and recaps.":uf,run:()=>Cn(e,"PATCH ./discord",{mirror:!t})},e.live.sessions>0&&{label:"Post a recap",hint:"A session, in brief.",run:()=>Jx(e)},{label:"Be mentioned in pings",hint:"Each person gives their own Discord id, under Menu, Notifications.",run:()=>e.views.notifications(e)},{label:"Use another webhook",run:()=>ff(e)},{label:"Disconnect",danger:!0,run:()=>zx(e)}]),tk=(e,{delivery:t})=>[l`<p>Have a channel told whom play waits on, and post recaps or the story itself there.</p>`,T(f("Connect a webhook",()=>ff(e),"primary"),p(t,()=>f("Do without Discord",()=>Cn(e,"DELETE ./discord"),"quiet")))];function gf(e){let t=Kt(e),n=0;function o(){n=0,t.refresh()}o(),C("Discord",()=>(n||(n=setTimeout(o,Yx)),t(s=>[Qx(s),Zx(e,s),(s.connected?ek:tk)(e,s)])))}var wf=(e,t)=>e.api.json("PUT ./discord/user",{},{id:t}).then(Kt(e).refresh);function nk(e){let t="In Discord, turn on Developer Mode under Advanced settings, then open your profile and Copy User ID.";y({title:"Be mentioned on Discord",verb:"Save",draft:!1,fields:()=>v("id","Your Discord user id",{hint:t}),send:n=>wf(e,n.text("id"))})}var ok=(e,{connected:t,mirror:n,user:o})=>[t?l`<p>
        The table’s channel is told when play waits on you${o?`, with a mention of you (${o})`:""}.
        ${p(n,()=>"The story is posted there too, but never chat, whispers or secrets.")}
      </p>`:w(`This table has no Discord channel.${e.isGm?"":" A GM can connect one."}`),T(p(e.isGm,()=>f(t?"Manage the channel":"Connect a channel",()=>e.views.discord(e),"small")),p(t&&!o,()=>f("Mention me",()=>nk(e),"small")),p(o,()=>f("Stop mentioning me",()=>wf(e,null),"small")))];function $f(e){let[t,n]=[ym(e),Kt(e)];n.refresh();let o=()=>n(s=>ok(e,s));C("Notifications",()=>[_("On this device",t()),_("On Discord",o())])}var sk=5e3,yf=25,ik=5,$s=e=>e.map(({id:t})=>t),Yc=(e,t=hn)=>Array.from({length:Math.ceil(e.length/t)},(n,o)=>e.slice(o*t,(o+1)*t));function rk(e){let t=e.slice(0,ik).map(({title:o})=>L(o)),n=e.length-t.length;return l`<p>${ce(n?[...t,A(n,"other")]:t)}.</p>`}async function Sr(e,t,n,o,s){let{done:i,refused:r}={done:[],refused:{}};for(let h of Yc($s(t))){let m=await e.api.json("POST ./pages",{},{pages:h,do:n});i.push(...m.done),Object.assign(r,m.refused)}if(n==="discard"){_n(void 0);let h=m=>i.includes(m.split(" ")[0]);fo(h,()=>h(Je().get("page")??"")&&e.views.world())}s?.();let a=`${A(i.length,"page")} ${o}.`,c=t.filter(({id:h})=>h in r);if(!c.length)return oe(a);let d=M(c.map(({id:h,title:m})=>N(l`<bdi>${m}</bdi>`,r[h].message)));C(`${A(c.length,"page")} not ${o}`,h=>[l`<p>${a}</p>`,d,T(f("Done",h,"primary"))])}function vf(e,t){let[n,o]=[t.slice(0,yf),t.slice(yf)],s=$s(n),r=W(()=>Promise.all(s.map(c=>e.read("GET ./pages/{page}",{page:c}))),e.pageListing),a=$s(t);y({title:`Show ${A(n.length,"page")} to the table?`,verb:"Show them",draft:!1,fields:()=>[w("Each is shown as it is now, with a card in the timeline. Its earlier versions and its secrets stay hidden."),p(o.length,()=>w(`You will then be asked about ${A(o.length,"more page")}.`)),r(c=>c.map(d=>Mc(e,d,a)))],async send(){if(!r.latest())throw ee("Wait for the preview, and then try again.");await Sr(e,n,"show","shown",()=>o.length&&vf(e,o))}})}function ak(e,t){let n=A(t.length,"page"),o=(r,a,c,d,h)=>({label:r,run:()=>y({title:a,verb:c,draft:!1,fields:m=>[rk(t),d(m)],send:h})});async function s(r,a){let c=Yc($s(t),sk);await Promise.all(c.map(d=>e.send({type:"file_pages",pages:d,...r}))),oe(`${n} ${a}.`)}let i=r=>lr(e,r,!1);return[[o("Move to a folder",`Move ${n}`,"Move them",r=>cr(e,r),r=>s({folder:r.text("folder")},"moved")),o("Add tags",`Tag ${n}`,"Add the tags",i,r=>s({add_tags:r.lines("tags")},"tagged")),o("Remove tags",`Untag ${n}`,"Remove the tags",i,r=>s({remove_tags:r.lines("tags")},"untagged")),o("Change their kind",`Change the kind of ${n}`,"Change the kind",()=>Fi("note"),r=>Sr(e,t,r.text("kind"),"changed"))],[e.acts&&{label:"Show to the table",hint:"You see each one first.",run:()=>vf(e,t)},o("Hide from the table",`Hide ${n}?`,"Hide them",()=>w("The players lose these pages and their cards, in their audit too."),()=>Sr(e,t,"hide","hidden")),{...o("Discard",`Discard ${n}?`,"Discard them",()=>P("They leave every list, and no undo brings them back. Links to them will lead nowhere."),()=>Sr(e,t,"discard","discarded")),danger:!0}]]}async function xf(e){let t=o=>e.api.json("POST ./lookup",{},{ids:o}),n=(await Promise.all(Yc(cc()).map(t))).flatMap(({pages:o})=>Object.values(o));_n($s(n)),n.length&&X(A(n.length,"page"),...ak(e,n))}var ck=[["Mistakes","Every entry has a menu. You can correct your own words, and undo your own move unless it was a throw of the dice. The GM can undo anything."],["Care","Anyone can pause the table, at any time and for any reason. Nobody is told who did."]];function kf(e){C("How to play",()=>[...e.game.guide,...ck].map(([t,n])=>l`<div>
          <h3>${t}</h3>
          <p>${n}</p>
        </div>`))}function zc(){document.documentElement.dataset.theme=U("theme","")}function bf(){let e=matchMedia("(prefers-color-scheme: dark)").matches?"dark":"light",t=U("theme",e)==="dark"?"light":"dark";return{label:`Use the ${t} theme`,run(){D("theme",t===e?void 0:t),zc()}}}function lk(e){y({title:"Rename the campaign",verb:"Rename it",draft:!1,fields:()=>v("name","Campaign name",{value:e.live.campaign.name}),send:t=>e.send({type:"rename_campaign",name:t.text("name")})})}function pk(e){let t=()=>location.assign(U("host","")?"#host":"#"),{length:n}=e.outbox.pending;if(!n)return t();let o=`${A(n,"move")} of yours has not reached the table, and will wait until you open it again.`;return le("Leave with something unsent?",o,"Leave",t)}function Sf(e){let{name:t,role:n}=e.live.seats[e.seat];X(`${x(t)}, ${Ve[n]}`,[Mo().length>0&&{label:"Your drafts",hint:"Words that you have not sent.",run:mk},e.acts&&!e.view.sessions&&{label:"Throw dice",run:()=>e.views.tray(e)},{label:"Lines and veils",hint:"What this table keeps out of the story.",run:()=>e.views.lines(e)},{label:"How to play",run:()=>e.views.guide(e)},{label:"Notifications",hint:"On this device, or in Discord.",run:()=>e.views.notifications(e)},{label:"Use another device",run:()=>e.views.ownLink(e)},e.isGm&&{label:"Rename the campaign",run:()=>lk(e)},e.isGm&&{label:"Move a campaign in",run:()=>e.views.movingIn(e)},{label:"Archive",run:()=>e.views.archive(e)},bf(),{label:"Your other tables",run:()=>pk(e)}])}function dk(e){let t=e.words.map(({value:n})=>n).join(`
`);return Wn([l`<p class="label">${e.title}</p>`,q(t)],f("Discard",()=>e.discard(),"small quiet"),f("Copy",()=>Pe(t),"small"))}function mk(){C("Your drafts",()=>[w("They are kept on this device. Each is waiting in its form, for as long as that can be opened."),jt(Mo().map(dk))])}var hk={drives:wd,freeform:Vd,generators:hm},uk=1e3,fk=6e4,gk=3e3;function Tf(e,t,n){let o=!1,s=[],i=new Ys(e,t,Jc,(m,g=[])=>{if(i.connection.state==="refused"||i.connection.state==="dismissed")return wk(i,r);m?.type==="welcome"&&r.welcome(n.has("joined")),m?r.note():!o&&i.connection.state==="lost"&&r.restore()&&a(),o&&d(g),m?.type==="welcome"&&(o?ir:a)(i),m?Yl():E()}),r=new Pi(i);async function a(){o=!0,document.addEventListener("visibilitychange",()=>ir(i));let m=Promise.race([ir(i),$t(gk)]);i.game=hk[i.live.campaign.game],await m,s=po(i),fl(i.kept(),E),Ze(()=>Ih(i,Pu(i))),ua($=>qc(i,$)),addEventListener("popstate",()=>{c()&&(history.state?.isLooking||lo(i,!1),ua($=>qc(i,$)))}),Mr(c),addEventListener("keydown",Lm),Dl(),setTimeout(ll,uk),Qr($=>({control:p($!==Ya,()=>Li(i)),notices:Qa(i)})),setInterval(E,fk);let[g,u]=[Number(n.get("action")),n.get("page")];g&&i.views.moment(i,g),u&&!n.has("place")&&i.views.page(i,u)}function c(){let m=Je();return m.get("campaign")===e&&m.get("seat")===i.seat&&!m.has("key")&&!m.has("action")&&(m.has("place")||!m.has("page"))}function d(m){m.length&&i.perspective?.refresh().then(E),i.inbox.isChangedBy(m)&&i.inbox.fetchCalls().then(E),m.some(({erases:g})=>g)&&js();for(let{text:g,undone:u,secret:$}of m)!u&&!($&&i.perspective)&&Bt(g);for(let{text:g}of po(i))s.some(u=>u.text===g)||Bt(`Waiting on you. ${g}`);s=po(i)}let h=()=>i.connection.refusal||"The server is not answering. Trying again.";Ze(()=>Ut("Finding your seat\u2026",i.connection.state==="lost"&&h(),""))}function wk(e,t){t.tryAnotherKey()||(t.giveUp(),Le(),Qr(()=>({})),Mr(()=>!1),Ft(e.connection.refusal))}var Tr=Object.assign(document.createElement("div"),{className:"progress"}),Af="",$k=(e=0)=>(e/1e6).toFixed(1);function _f(e){if(e?.step&&e.step.doing!==Af&&Bt(`${e.step.doing}\u2026`),Af=e?.step?.doing??"",!e)return Tr.remove();let{doing:t="Waiting for the server",done:n=0,total:o,isBytes:s}=e.step??{},i=Math.floor((performance.now()-e.began)/1e3),r=o?`${Math.floor(100*n/o)}%`:s?`${$k(n)} MB`:`${i} s`,a=l`<progress aria-label=${t} value=${o?n/o:j}></progress>`;No(l`${t}… ${r} ${a}`,Tr),Tr.parentElement!==bt()&&bt().append(Tr)}async function yk(e,t){let n=()=>Ae(e).filter(r=>r.seat===(t??r.seat)),o=()=>n().filter(({refused:r})=>!r),i=(o().length?[]:await xs()).filter(r=>r.campaign===(e??r.campaign)&&r.seat===(t??r.seat));return[o(),i,n().slice(0,1)].find(r=>r.length)??[]}function vk(){let e=new URLSearchParams(history.state?.link??location.hash.slice(1)),t=Object.fromEntries([...e].flatMap(([n,o])=>n==="key"?[]:[[n,n==="host"?"":o]]));return(e.get("key")||e.get("host"))&&history.replaceState({link:String(e)},"",de(t)),e}async function xk(){let e=vk(),[t,n]=[e.get("campaign"),e.get("invitation")];if(e.has("host"))return _p(e.get("host")||U("host",""));await Er();let o=e.has("key")?[]:await yk(t,e.get("seat"));if(t&&n)return Ep(t,n);let s=Xt(o)?void 0:o[0],[i,r]=[t??(e.has("latest")&&s?.campaign),e.get("key")??s?.key];return i&&r?Tf(i,r,e):Ft(t&&!o.length?"This browser has no seat at that table.":"",o.length?e:void 0)}addEventListener("unhandledrejection",e=>{e.reason instanceof te&&(e.preventDefault(),e.reason.code!=="withdrawn"&&Ql(e.reason.message))});addEventListener("hashchange",ml);Wl(()=>oe("That changed just as you pressed it, so nothing was done."));tl(_f);zc();document.getElementById("too-old")?.hidden&&xk();})();
//# sourceMappingURL=main-GNC7I5H7.js.map
